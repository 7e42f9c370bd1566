/**
 * Note: The returned array must be malloced, assume caller calls free().
 */
int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize) {
    int rows = matrixSize, cols = matrixColSize[0];
    int total = rows * cols;
    int* out = (int*)malloc(total * sizeof(int));
    int up = 0, down = rows - 1, l = 0, r = cols - 1, k = 0;

    while (k < total) {
        for (int j = l; j <= r && k < total; j++) out[k++] = matrix[up][j];
        up++;
        for (int i = up; i <= down && k < total; i++) out[k++] = matrix[i][r];
        r--;
        for (int j = r; j >= l && k < total; j--) out[k++] = matrix[down][j];
        down--;
        for (int i = down; i >= up && k < total; i--) out[k++] = matrix[i][l];
        l++;
    }
    returnSize = &k;
    return out;
}
