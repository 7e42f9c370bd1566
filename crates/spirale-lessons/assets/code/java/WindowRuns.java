class WindowRuns {
    // @table
    static final int[] ROW_STEP = {0, -1, 0, 1};
    static final int[] COL_STEP = {1, 0, -1, 0};

    // @start
    static long[][] windowOf(int r1, int c1, int r2, int c2) {
        long[][] window = new long[r2 - r1 + 1][c2 - c1 + 1];
        int reach = Math.max(Math.max(-r1, -c1), Math.max(r2, c2));
        int row = 0, col = 0;
        long number = 1;
        for (int run = 0; run <= 4 * reach; run++) {
            // @run
            int length = run / 2 + 1;
            int toRow = row + ROW_STEP[run % 4] * length;
            int toCol = col + COL_STEP[run % 4] * length;
            // @clip
            int top = Math.max(Math.min(row, toRow), r1);
            int bottom = Math.min(Math.max(row, toRow), r2);
            int left = Math.max(Math.min(col, toCol), c1);
            int right = Math.min(Math.max(col, toCol), c2);
            for (int r = top; r <= bottom; r++) {
                for (int c = left; c <= right; c++) {
                    int steps = Math.abs(r - row) + Math.abs(c - col);
                    window[r - r1][c - c1] = number + steps;
                }
            }
            // @jump
            row = toRow;
            col = toCol;
            number += length;
        }
        return window;
    }
}
