class AtEndless {
    // @ring
    static long numberAt(long row, long col) {
        long k = Math.max(Math.abs(row), Math.abs(col));
        // @corner
        long side = 2 * k;
        long number = (side + 1) * (side + 1);
        // @side1
        if (row == k) return number - (k - col);
        number -= side;
        // @side2
        if (col == -k) return number - (k - row);
        number -= side;
        // @side3
        if (row == -k) return number - (k + col);
        number -= side;
        // @side4
        return number - (k + row);
    }
}
