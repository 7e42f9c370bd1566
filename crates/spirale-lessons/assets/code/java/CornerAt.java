class CornerAt {
    // @shell
    static long numberAt(long row, long col) {
        long k = Math.max(row, col) - 1;
        // @elbow
        long elbow = k * k + k + 1;
        // @offset
        if (k % 2 == 1) return elbow + (row - col);
        return elbow + (col - row);
    }
}
