#include <stdio.h>

typedef struct {
    int r;
    int c;
} Point;

int map[1000][1000];
Point step[4] = { {1, 0}, {0, 1}, {-1, 0}, {0, -1} };

int main() {
    int n, find = 0;
    Point cur = { 0, 0 }, ans = { 0, 0 };
    int d = 0;

    scanf("%d", &n);
    scanf("%d", find);

    /* 바깥에서 안쪽으로 */
    for (int v = n * n; v >= 1; v--) {
        map[cur.r][cur.c] = v;
        if (v == find) ans = cur;
        int nr = cur.r + step[d].r;
        int nc = cur.c + step[d].c;
        if (nr < 0 || nc < 0 || nr >= n || nc >= n || map[nr][nc] != 0)
            d = (d + 1) % 4;
        cur.r += step[d].r;
        cur.c += step[d].c;
    }

    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%d ", map[i][j]);
        printf("\n");
    }
    printf("%d %d\n", ans.r, ans.c);
    return 0;
}
