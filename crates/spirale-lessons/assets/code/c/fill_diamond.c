#include <string.h>

#define MAX 1000

int grid[MAX][MAX];

// @table
const int ROW_STEP[] = {1, 1, -1, -1};
const int COL_STEP[] = {1, -1, -1, 1};

// @start
void fill_diamond(int size) {
    memset(grid, 0, sizeof grid);
    int middle = size / 2, number = 0;
    for (int k = 0; k < middle; k++) {
        // @ring
        int row = k, col = middle, length = middle - k;
        for (int way = 0; way < 4; way++) {
            // @side
            for (int i = 0; i < length; i++) {
                number += 1;
                grid[row][col] = number;
                row += ROW_STEP[way];
                col += COL_STEP[way];
            }
        }
    }
    // @middle
    grid[middle][middle] = number + 1;
}
