class VisitOrder {
    // @table
    static final int[] ROW_STEP = {0, 1, 0, -1};
    static final int[] COL_STEP = {1, 0, -1, 0};

    // @start
    static int[][] visitOrder(int rows, int cols, int row, int col) {
        int[][] order = new int[rows * cols][];
        order[0] = new int[] {row, col};
        for (int run = 0, found = 1; found < rows * cols; run++) {
            // @run
            int way = run % 4, length = run / 2 + 1;
            for (int i = 0; i < length; i++) {
                row += ROW_STEP[way];
                col += COL_STEP[way];
                if (0 <= row && row < rows && 0 <= col && col < cols)
                    order[found++] = new int[] {row, col};
            }
        }
        return order;
    }
}
