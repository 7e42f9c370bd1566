class WindowFormula extends AtEndless { // @use at_endless
    // @window
    static long[][] windowOf(int r1, int c1, int r2, int c2) {
        long[][] window = new long[r2 - r1 + 1][c2 - c1 + 1];
        for (int row = r1; row <= r2; row++)
            for (int col = c1; col <= c2; col++)
                window[row - r1][col - c1] = numberAt(row, col);
        return window;
    }
}
