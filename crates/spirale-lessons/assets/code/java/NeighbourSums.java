class NeighbourSums {
    // @table
    static final int[] ROW_STEP = {0, -1, 0, 1};
    static final int[] COL_STEP = {1, 0, -1, 0};
    static final int SIZE = 31;

    // @start
    static long firstSumAbove(long limit) {
        long[][] grid = new long[SIZE][SIZE];
        int row = SIZE / 2, col = SIZE / 2, run = 0, walked = 0;
        long total = grid[row][col] = 1;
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
}
