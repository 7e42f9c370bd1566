#include <stdio.h>
int a[102][102];
const int dr[4] = {0, 1, 0, 1}, dc[4] = {1, 0, -1, 0};
int main(void) {
    int n, r = 1, c = 1, d = 0;
    scanf("%d", &n);
    for (int k = 1; k <= n * n; k++) {
        a[r][c] = k;
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 1 || nr > n || nc < 1 || nc > n || a[nr][nc]) d = (d + 1) % 4;
        r += dr[d];
        c += dc[d];
    }
    for (r = 1; r <= n; r++) {
        for (c = 1; c <= n; c++) printf("%d ", a[r][c]);
        printf("\n");
    }
    return 0;
}
