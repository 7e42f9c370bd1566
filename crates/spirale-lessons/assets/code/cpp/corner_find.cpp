#include <algorithm>
#include <cmath>
#include <utility>
using namespace std;

// @shell
pair<long long, long long> cell_of(long long number) {
    long long k = sqrt(number - 1);
    // @elbow
    long long elbow = k * k + k + 1, past = number - elbow;
    // @legs
    long long before = k + 1 + min(past, 0LL), after = k + 1 - max(past, 0LL);
    if (k % 2 == 1) return {before, after};
    return {after, before};
}
