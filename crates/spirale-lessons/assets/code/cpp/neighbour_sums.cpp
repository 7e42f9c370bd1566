// @table
const int ROW_STEP[] = {0, -1, 0, 1};
const int COL_STEP[] = {1, 0, -1, 0};
const int SIZE = 31;

// @start
long long first_sum_above(long long limit) {
    long long grid[SIZE][SIZE] = {};
    int row = SIZE / 2, col = SIZE / 2, run = 0, walked = 0;
    long long total = grid[row][col] = 1;
    while (total <= limit) {
        // @move
        row += ROW_STEP[run % 4];
        col += COL_STEP[run % 4];
        if (++walked == run / 2 + 1) {
            run++;
            walked = 0;
        }
        // @add
        total = 0;
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++) total += grid[r][c];
        grid[row][col] = total;
    }
    return total;
}
