#define MAX 1000

int grid[MAX][MAX];

// @table
const int ROW_STEP[] = {1, 0, -1};
const int COL_STEP[] = {1, -1, 0};

// @start
void fill_triangle(int n) {
    int row = -1, col = -1, number = 0;
    for (int run = 0; run < n; run++) {
        // @run
        int way = run % 3, length = n - run;
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[way];
            col += COL_STEP[way];
            number += 1;
            grid[row][col] = number;
        }
    }
}
