// leetcode-54
/**
 * Note: The returned array must be malloced, assume caller calls free().
 */
int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize) {
    int top = 0, bottom = matrixSize - 1, left = 0, right = matrixColSize[0] - 1, k = 0;
    int* res = (int*)malloc(sizeof(int) * matrixSize * matrixColSize[0]);
    while (true) {
        for (int c = left; c <= right; c++) res[k++] = matrix[top][c];
        if (++top > bottom) break;
        for (int r = top; r <= bottom; r++) res[k++] = matrix[r][right];
        if (--right < left) break;
        for (int c = right; c >= left; c--) res[k++] = matrix[bottom][c];
        if (--bottom < top) break;
        for (int r = bottom; r >= top; r--) res[k++] = matrix[r][left];
        if (++left > right) break;
    }
    *returnSize = k;
    return res;
}
