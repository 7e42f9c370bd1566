#include "at_endless.c" // @use at_endless

// @window
long long window[100][100];

void fill_window(int r1, int c1, int r2, int c2) {
    for (int row = r1; row <= r2; row++)
        for (int col = c1; col <= c2; col++)
            window[row - r1][col - c1] = number_at(row, col);
}
