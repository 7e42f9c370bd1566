class FindGrid {
    // @rank
    static long[] cellOf(long rows, long cols, long number) {
        long rank = rows * cols - number + 1;
        // @ring
        long gap = rows - cols;
        long root = (long) Math.sqrt(gap * gap + 4 * rank - 1) + 1;
        long k = (rows + cols - root) / 4;
        long height = rows - 2 * k, width = cols - 2 * k;
        long top = k, left = top;
        long bottom = top + height - 1, right = left + width - 1;
        // @corner
        long steps = height * width - rank;
        // @side1
        if (steps < width) return new long[] {top, left + steps};
        steps -= width - 1;
        // @side2
        if (steps < height) return new long[] {top + steps, right};
        steps -= height - 1;
        // @side3
        if (steps < width) return new long[] {bottom, right - steps};
        steps -= width - 1;
        // @side4
        return new long[] {bottom - steps, left};
    }
}
