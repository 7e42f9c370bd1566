#include <algorithm>
#include <vector>
using namespace std;

// @rings
void rotate_rings(vector<vector<int>>& grid, int times) {
    int rows = grid.size(), cols = grid[0].size();
    for (int k = 0; k < min(rows, cols) / 2; k++) {
        // @take
        int bottom = rows - 1 - k, right = cols - 1 - k;
        vector<int*> cells;
        for (int c = k; c < right; c++) cells.push_back(&grid[k][c]);
        for (int r = k; r < bottom; r++) cells.push_back(&grid[r][right]);
        for (int c = right; c > k; c--) cells.push_back(&grid[bottom][c]);
        for (int r = bottom; r > k; r--) cells.push_back(&grid[r][k]);
        vector<int> values;
        for (int* cell : cells) values.push_back(*cell);
        // @shift
        int length = cells.size(), shift = times % length;
        // @put
        for (int i = 0; i < length; i++)
            *cells[i] = values[(i + shift) % length];
    }
}
