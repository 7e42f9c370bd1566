// @edges
void spiral_order(int **matrix, int rows, int cols, int *order) {
    int top = 0, bottom = rows - 1, left = 0, right = cols - 1, count = 0;
    while (top <= bottom && left <= right) {
        // @top
        for (int c = left; c <= right; c++) order[count++] = matrix[top][c];
        top++;
        // @right
        for (int r = top; r <= bottom; r++) order[count++] = matrix[r][right];
        right--;
        // @stop
        if (top > bottom || left > right) break;
        // @bottom
        for (int c = right; c >= left; c--) order[count++] = matrix[bottom][c];
        bottom--;
        // @left
        for (int r = bottom; r >= top; r--) order[count++] = matrix[r][left];
        left++;
    }
}
