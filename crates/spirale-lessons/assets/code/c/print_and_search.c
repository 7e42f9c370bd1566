#include <stdio.h>

#include "fill_growing.c" // @use fill_growing

// @read
int main(void) {
    int n, target;
    if (scanf("%d %d", &n, &target) != 2) return 1;
    fill_grid(n);
    // @print
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            printf("%d%c", grid[row][col], col < n - 1 ? ' ' : '\n');
    // @search
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (grid[row][col] == target) printf("%d %d\n", row + 1, col + 1);
    return 0;
}
