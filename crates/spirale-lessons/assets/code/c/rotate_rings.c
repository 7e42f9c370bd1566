#define MAX 300

// @rings
void rotate_rings(int **grid, int rows, int cols, int times) {
    for (int k = 0; 2 * k + 1 < rows && 2 * k + 1 < cols; k++) {
        // @take
        int bottom = rows - 1 - k, right = cols - 1 - k, length = 0;
        int *cells[4 * MAX], values[4 * MAX];
        for (int c = k; c < right; c++) cells[length++] = &grid[k][c];
        for (int r = k; r < bottom; r++) cells[length++] = &grid[r][right];
        for (int c = right; c > k; c--) cells[length++] = &grid[bottom][c];
        for (int r = bottom; r > k; r--) cells[length++] = &grid[r][k];
        for (int i = 0; i < length; i++) values[i] = *cells[i];
        // @shift
        int shift = times % length;
        // @put
        for (int i = 0; i < length; i++)
            *cells[i] = values[(i + shift) % length];
    }
}
