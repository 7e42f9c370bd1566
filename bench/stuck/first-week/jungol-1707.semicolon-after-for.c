#include <stdio.h>

int board[100][100];

int main(void) {
    int n, row = 0, col = -1, step = 1, value = 1;
    scanf("%d", &n);
    for (int length = n; length > 0; length--) {
        for (int i = 0; i < length; i++) {
            col += step;
            board[row][col] = value++;
        }
        for (int i = 1; i < length; i++) {
            row += step;
            board[row][col] = value++;
        }
        step = -step;
    }
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++); printf("%d ", board[row][col]);
        printf("\n");
    }
    return 0;
}
