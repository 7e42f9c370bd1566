// jungol-1707 | crash | 100 | array-overrun
#include <stdio.h>

int board[103][101];

int main(void) {
    int n, r = 1, c = 1, dr = 0, dc = 1;
    scanf("%d", &n);
    for (int i = 0; i <= n + 1; i++) board[0][i] = board[i][0] = board[n + 1][i] = board[i][n + 1] = -1;
    for (int number = 1; number <= n * n; number++) {
        board[r][c] = number;
        if (board[r + dr][c + dc]) {
            int old = dr;
            dr = dc, dc = -old;
        }
        r += dr, c += dc;
    }
    for (r = 1; r <= n; r++) {
        for (c = 1; c <= n; c++) printf("%d ", board[r][c]);
        if (r < n) printf("\r\n");
    }
    return 0;
}
