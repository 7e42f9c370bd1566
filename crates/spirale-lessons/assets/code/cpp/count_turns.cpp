#include <algorithm>
using namespace std;

// @rows
long long count_turns(long long rows, long long cols) {
    long long until_rows = 2 * rows - 1;
    // @cols
    long long until_cols = 2 * cols;
    // @turns
    return min(until_rows, until_cols) - 1;
}
