#include "count_turns.c" // @use count_turns

// @inner
typedef struct {
    long long turns, row, col;
} End;

End turns_and_end(long long rows, long long cols) {
    long long turns = count_turns(rows, cols);
    long long k = ((rows < cols ? rows : cols) - 1) / 2;
    long long height = rows - 2 * k, width = cols - 2 * k;
    // @line
    if (height == 1 || width == 1) return (End){turns, k + height, k + width};
    // @loop
    return (End){turns, k + 2, k + 1};
}
