int min(int a, int b) { return a < b ? a : b; }

// @ring
long long number_at(long long rows, long long cols, int row, int col) {
    int k = min(min(row, col), min(rows - 1 - row, cols - 1 - col));
    long long height = rows - 2 * k, width = cols - 2 * k;
    int top = k, left = top;
    int bottom = top + height - 1, right = left + width - 1;
    // @corner
    long long number = rows * cols - height * width + 1;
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
