class LastCell extends CountTurns { // @use count_turns
    // @inner
    static long[] turnsAndEnd(long rows, long cols) {
        long turns = countTurns(rows, cols);
        long k = (Math.min(rows, cols) - 1) / 2;
        long height = rows - 2 * k, width = cols - 2 * k;
        // @line
        if (height == 1 || width == 1)
            return new long[] {turns, k + height, k + width};
        // @loop
        return new long[] {turns, k + 2, k + 1};
    }
}
