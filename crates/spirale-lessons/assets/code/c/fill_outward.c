#define MAX 1000

int grid[MAX][MAX];

// @table
const int ROW_STEP[] = {1, 0, -1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

// @plan
void fill_grid(int rows, int cols) {
    int row = -1, col = 0, length = rows, other = cols - 1;
    int lengths[2 * MAX] = {0}, runs = 0;
    for (; length > 0; runs++) {
        row += ROW_STEP[runs % 4] * length;
        col += COL_STEP[runs % 4] * length;
        lengths[runs] = length;
        length = other;
        other = lengths[runs] - 1;
    }
    lengths[0] -= 1;
    // @start
    int number = 1;
    grid[row][col] = number;
    for (int run = runs - 1; run >= 0; run--) {
        // @run
        for (int i = 0; i < lengths[run]; i++) {
            row -= ROW_STEP[run % 4];
            col -= COL_STEP[run % 4];
            number += 1;
            grid[row][col] = number;
        }
    }
}
