#include <algorithm>
#include <cstdlib>
using namespace std;

// @ring
long long number_at(long long row, long long col) {
    long long k = max(abs(row), abs(col));
    // @corner
    long long side = 2 * k;
    long long number = (side + 1) * (side + 1);
    // @side1
    if (row == k) return number - (k - col);
    number -= side;
    // @side2
    if (col == -k) return number - (k - row);
    number -= side;
    // @side3
    if (row == -k) return number - (k + col);
    number -= side;
    // @side4
    return number - (k + row);
}
