#include <stdio.h>

int t[105][105];

int main()
{
    int n, i, j, x = 0, y = 0, cnt = 0;
    scanf("%d", &n);
    int total = n * (n + 1) / 2;

    while (cnt < total)
    {
        while (x < n && t[x + 1][y + 1] == 0)
            t[++x][++y] = cnt++ % 10;
        while (y > 1 && t[x][y - 1] == 0)
            t[x][--y] = cnt++ % 10;
        while (x > y && t[x - 1][y] == 0)
            t[--x][y] = cnt++ % 10;
    }

    for (i = 1; i <= n; i++)
    {
        for (j = 1; j <= i; j++)
            printf("%d ", t[i][j]);
        printf("\n");
    }
    return 0;
}
