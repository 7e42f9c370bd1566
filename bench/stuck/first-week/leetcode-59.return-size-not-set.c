int** generateMatrix(int n, int* returnSize, int** returnColumnSizes) {
    int** board = malloc(n * sizeof(int*));
    *returnColumnSizes = malloc(n * sizeof(int));
    for (int y = 0; y < n; y++) {
        board[y] = malloc(n * sizeof(int));
        (*returnColumnSizes)[y] = n;
    }
    int y = 0, x = -1, step = 1, value = 0;
    for (int length = n; length > 0; length--, step = -step) {
        for (int i = 0; i < length; i++) board[y][x += step] = ++value;
        for (int i = 1; i < length; i++) board[y += step][x] = ++value;
    }
    return board;
}
