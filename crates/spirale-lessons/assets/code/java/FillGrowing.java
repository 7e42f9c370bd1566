class FillGrowing {
    // @table
    static final int[] ROW_STEP = {-1, 0, 1, 0};
    static final int[] COL_STEP = {0, 1, 0, -1};

    // @start
    static int[][] fillGrid(int n) {
        int[][] grid = new int[n][n];
        int row = n / 2, col = n / 2, number = 1;
        grid[row][col] = number;
        for (int run = 0; run < 2 * n - 1; run++) {
            // @length
            int way = run % 4, length = Math.min(run / 2 + 1, n - 1);
            // @run
            for (int i = 0; i < length; i++) {
                row += ROW_STEP[way];
                col += COL_STEP[way];
                number += 1;
                grid[row][col] = number;
            }
        }
        return grid;
    }
}
