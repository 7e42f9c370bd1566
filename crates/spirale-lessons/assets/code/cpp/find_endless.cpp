#include <cmath>
#include <utility>
using namespace std;

// @ring
pair<long long, long long> cell_of(long long number) {
    long long k = (static_cast<long long>(sqrt(number - 1)) + 1) / 2;
    if (k == 0) return {0, 0};
    // @corner
    long long side = 2 * k;
    long long largest = (side + 1) * (side + 1);
    long long back = largest - number;
    // @divide
    long long passed = back / side, steps = back % side;
    // @cell
    if (passed == 0) return {k, k - steps};
    if (passed == 1) return {k - steps, -k};
    if (passed == 2) return {-k, -k + steps};
    return {-k + steps, k};
}
