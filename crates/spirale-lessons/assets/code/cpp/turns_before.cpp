#include <algorithm>
#include <cstdlib>
using namespace std;

// @ring
int turns_before(int x, int y) {
    int k = max(abs(x), abs(y));
    if (k == 0) return 0;
    // @inside
    int inside = 4 * (k - 1);
    // @sides
    if (x == k && y == 1 - k) return inside;
    if (x == k && y > -k) return inside + 1;
    if (y == k) return inside + 2;
    if (x == -k) return inside + 3;
    return inside + 4;
}
