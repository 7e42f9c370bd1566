#include <algorithm>
#include <vector>
using namespace std;

// @table
const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

// @start
vector<vector<int>> fill_grid(int n) {
    vector<vector<int>> grid(n, vector<int>(n));
    int row = n / 2, col = n / 2, number = 1;
    grid[row][col] = number;
    for (int run = 0; run < 2 * n - 1; run++) {
        // @length
        int way = run % 4, length = min(run / 2 + 1, n - 1);
        // @run
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[way];
            col += COL_STEP[way];
            number += 1;
            grid[row][col] = number;
        }
    }
    return grid;
}
