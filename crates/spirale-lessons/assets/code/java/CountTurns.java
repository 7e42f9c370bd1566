class CountTurns {
    // @rows
    static long countTurns(long rows, long cols) {
        long untilRows = 2 * rows - 1;
        // @cols
        long untilCols = 2 * cols;
        // @turns
        return Math.min(untilRows, untilCols) - 1;
    }
}
