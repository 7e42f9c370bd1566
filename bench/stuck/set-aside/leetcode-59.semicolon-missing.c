int** generateMatrix(int n, int* returnSize, int** returnColumnSizes) {
    int** res = malloc(n * sizeof(int*));
    *returnSize = n;
    *returnColumnSizes = malloc(n * sizeof(int))
    for (int i = 0; i < n; i++) {
        res[i] = calloc(n, sizeof(int));
        (*returnColumnSizes)[i] = n;
    }
    int i = 0, j = 0, di = 0, dj = 1;
    for (int k = 1; k <= n * n; k++) {
        res[i][j] = k;
        if (res[(i + di + n) % n][(j + dj + n) % n]) {
            int t = di;
            di = dj;
            dj = -t;
        }
        i += di;
        j += dj;
    }
    return res;
}
