#include <algorithm>
#include <vector>
using namespace std;

// @table
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {-1, 0, 1, 0};
const int AHEAD[] = {2, 1, 1, 0, 0, 0, 0, -1, -1, 1};
const int ASIDE[] = {0, 1, -1, 1, -1, 2, -2, 1, -1, 0};
const long long PERCENT[] = {5, 10, 10, 7, 7, 2, 2, 1, 1};

// @scatter
int scatter(vector<vector<int>>& grid, int row, int col, int way) {
    int n = grid.size(), sand = grid[row][col], lost = 0;
    for (int i = 0; i < 10; i++) {
        int share = i < 9 ? sand * PERCENT[i] / 100 : grid[row][col];
        int r = row + AHEAD[i] * ROW_STEP[way] + ASIDE[i] * COL_STEP[way];
        int c = col + AHEAD[i] * COL_STEP[way] + ASIDE[i] * ROW_STEP[way];
        grid[row][col] -= share;
        if (0 <= r && r < n && 0 <= c && c < n) grid[r][c] += share;
        else lost += share;
    }
    return lost;
}

// @walk
int sand_lost(vector<vector<int>>& grid) {
    int n = grid.size(), row = n / 2, col = n / 2, total = 0;
    for (int run = 0; run < 2 * n - 1; run++) {
        for (int i = 0; i < min(run / 2 + 1, n - 1); i++) {
            row += ROW_STEP[run % 4];
            col += COL_STEP[run % 4];
            total += scatter(grid, row, col, run % 4);
        }
    }
    return total;
}
