#include <algorithm>
using namespace std;

// @shell
long long number_at(long long row, long long col) {
    long long k = max(row, col) - 1;
    // @elbow
    long long elbow = k * k + k + 1;
    // @offset
    if (k % 2 == 1) return elbow + (row - col);
    return elbow + (col - row);
}
