class AtGrid {
    // @ring
    static long numberAt(long rows, long cols, long row, long col) {
        long k = Math.min(row, col);
        k = Math.min(k, Math.min(rows - 1 - row, cols - 1 - col));
        long height = rows - 2 * k, width = cols - 2 * k;
        long top = k, left = top;
        long bottom = top + height - 1, right = left + width - 1;
        // @corner
        long number = rows * cols - height * width + 1;
        // @side1
        if (row == top) return number + (col - left);
        number += width - 1;
        // @side2
        if (col == right) return number + (row - top);
        number += height - 1;
        // @side3
        if (row == bottom) return number + (right - col);
        number += width - 1;
        // @side4
        return number + (bottom - row);
    }
}
