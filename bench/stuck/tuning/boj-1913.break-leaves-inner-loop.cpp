#include <cstdio>

int arr[1005][1005];
const int di[4] = {-1, 0, 1, 0};
const int dj[4] = {0, 1, 0, -1};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    int i = (n + 1) / 2, j = (n + 1) / 2;
    int now = 1, len = 1, d = 0;
    arr[i][j] = 1;

    while (true) {
        for (int s = 0; s < len; s++) {
            i += di[d];
            j += dj[d];
            arr[i][j] = ++now;
            if (now == n * n) break;
        }
        d = (d + 1) % 4;
        if (d == 0 || d == 2) len++;
    }

    int p = 0, q = 0;
    for (int a = 1; a <= n; a++) {
        for (int b = 1; b <= n; b++) {
            printf("%d ", arr[a][b]);
            if (arr[a][b] == m) p = a, q = b;
        }
        printf("\n");
    }
    printf("%d %d\n", p, q);
}
