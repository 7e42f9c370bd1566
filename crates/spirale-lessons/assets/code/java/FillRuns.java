class FillRuns {
    // @table
    static final int[] ROW_STEP = {0, 1, 0, -1};
    static final int[] COL_STEP = {1, 0, -1, 0};

    // @start
    static int[][] fillGrid(int rows, int cols) {
        int[][] grid = new int[rows][cols];
        int row = 0, col = -1, number = 0;
        int length = cols, other = rows - 1, way = 0;
        while (length > 0) {
            // @run
            for (int i = 0; i < length; i++) {
                row += ROW_STEP[way];
                col += COL_STEP[way];
                number += 1;
                grid[row][col] = number;
            }
            // @turn
            way = (way + 1) % 4;
            int shorter = length - 1;
            length = other;
            other = shorter;
        }
        return grid;
    }
}
