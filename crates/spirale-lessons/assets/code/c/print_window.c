#include <stdio.h>

#include "window_formula.c" // @use window_formula

// @read
int main(void) {
    int r1, c1, r2, c2;
    if (scanf("%d %d %d %d", &r1, &c1, &r2, &c2) != 4) return 1;
    fill_window(r1, c1, r2, c2);
    // @width
    long long largest = 0;
    for (int r = 0; r <= r2 - r1; r++)
        for (int c = 0; c <= c2 - c1; c++)
            if (window[r][c] > largest) largest = window[r][c];
    int width = 0;
    for (; largest > 0; largest /= 10) width++;
    // @print
    for (int r = 0; r <= r2 - r1; r++)
        for (int c = 0; c <= c2 - c1; c++)
            printf("%*lld%c", width, window[r][c], c < c2 - c1 ? ' ' : '\n');
    return 0;
}
