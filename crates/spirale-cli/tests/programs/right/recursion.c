// boj-1913
#include <stdio.h>

int n, target, board[1001][1001];

void fill(int r, int c, int dr, int dc, int number) {
    volatile int here = number;
    board[r][c] = number;
    int is_blocked = r + dr < 1 || r + dr > n || c + dc < 1 || c + dc > n || board[r + dr][c + dc];
    int down = is_blocked ? -dc : dr, right = is_blocked ? dr : dc;
    if (number > 1) fill(r + down, c + right, down, right, number - 1);
    if (here == target) board[0][0] = r, board[0][1] = c;
}

int main(void) {
    scanf("%d %d", &n, &target);
    fill(1, 1, 1, 0, n * n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) printf("%d%c", board[r][c], c < n ? ' ' : '\n');
    printf("%d %d\n", board[0][0], board[0][1]);
}
