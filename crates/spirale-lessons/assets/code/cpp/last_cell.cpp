#include <array>

#include "count_turns.cpp" // @use count_turns

// @inner
array<long long, 3> turns_and_end(long long rows, long long cols) {
    long long turns = count_turns(rows, cols);
    long long k = (min(rows, cols) - 1) / 2;
    long long height = rows - 2 * k, width = cols - 2 * k;
    // @line
    if (height == 1 || width == 1) return {turns, k + height, k + width};
    // @loop
    return {turns, k + 2, k + 1};
}
