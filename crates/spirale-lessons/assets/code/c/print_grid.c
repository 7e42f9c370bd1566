#include <stdio.h>

#include "fill_runs.c" // @use fill_runs

// @read
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    fill_grid(n, n);
    // @print
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            printf("%d%c", grid[row][col], col < n - 1 ? ' ' : '\n');
    return 0;
}
