#include <stdlib.h>

long long window[100][100];

int min(int a, int b) { return a < b ? a : b; }
int max(int a, int b) { return a > b ? a : b; }

// @table
const int ROW_STEP[] = {0, -1, 0, 1};
const int COL_STEP[] = {1, 0, -1, 0};

// @start
void fill_window(int r1, int c1, int r2, int c2) {
    int reach = max(max(abs(r1), abs(c1)), max(abs(r2), abs(c2)));
    int row = 0, col = 0;
    long long number = 1;
    for (int run = 0; run <= 4 * reach; run++) {
        // @run
        int length = run / 2 + 1;
        int to_row = row + ROW_STEP[run % 4] * length;
        int to_col = col + COL_STEP[run % 4] * length;
        // @clip
        int top = max(min(row, to_row), r1);
        int bottom = min(max(row, to_row), r2);
        int left = max(min(col, to_col), c1);
        int right = min(max(col, to_col), c2);
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                window[r - r1][c - c1] = number + abs(r - row) + abs(c - col);
        // @jump
        row = to_row;
        col = to_col;
        number += length;
    }
}
