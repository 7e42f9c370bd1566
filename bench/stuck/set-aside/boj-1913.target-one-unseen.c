#include <stdio.h>
int a[1001][1001];
int n, k, x, y, cnt = 1;
int rx, ry;

void go(int p, int q, int len) {
    for (int i = 0; i < len; i++) {
        if (cnt == n * n) return;
        x += p;
        y += q;
        a[x][y] = ++cnt;
        if (cnt == k) { rx = x; ry = y; }
    }
}

int main() {
    scanf("%d", &n);
    scanf("%d", &k);
    x = y = n / 2 + 1;
    a[x][y] = 1;
    for (int l = 1; l <= n; l += 2) {
        go(-1, 0, l);     // 위
        go(0, 1, l);      // 오른쪽
        go(1, 0, l + 1);  // 아래
        go(0, -1, l + 1); // 왼쪽
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) printf("%d ", a[i][j]);
        puts("");
    }
    printf("%d %d", rx, ry);
}
