// leetcode-885
/**
 * Return an array of arrays of size *returnSize.
 * The sizes of the arrays are returned as *returnColumnSizes array.
 * Note: Both returned array and *columnSizes array must be malloced, assume caller calls free().
 */
int** spiralMatrixIII(int rows, int cols, int rStart, int cStart, int* returnSize,
                      int** returnColumnSizes) {
    int total = rows * cols, k = 0, r = rStart, c = cStart;
    int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    int** res = malloc(total * sizeof(int*));
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int turn = 0; k < total; turn++) {
        for (int i = 0; i <= turn / 2; i++) {
            if (r >= 0 && r < rows && c >= 0 && c < cols) {
                res[k] = malloc(2 * sizeof(int));
                res[k][0] = r;
                res[k][1] = c;
                (*returnColumnSizes)[k++] = 2;
            }
            r += dr[turn % 4];
            c += dc[turn % 4];
        }
    }
    *returnSize = total;
    return res;
}
