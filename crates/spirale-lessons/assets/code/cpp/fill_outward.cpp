#include <vector>
using namespace std;

// @table
const int ROW_STEP[] = {1, 0, -1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

// @plan
vector<vector<int>> fill_grid(int rows, int cols) {
    int row = -1, col = 0, length = rows, other = cols - 1;
    vector<int> lengths;
    while (length > 0) {
        row += ROW_STEP[lengths.size() % 4] * length;
        col += COL_STEP[lengths.size() % 4] * length;
        lengths.push_back(length);
        length = other;
        other = lengths.back() - 1;
    }
    lengths[0] -= 1;
    // @start
    vector<vector<int>> grid(rows, vector<int>(cols));
    int number = 1;
    grid[row][col] = number;
    for (int run = lengths.size() - 1; run >= 0; run--) {
        // @run
        for (int i = 0; i < lengths[run]; i++) {
            row -= ROW_STEP[run % 4];
            col -= COL_STEP[run % 4];
            number += 1;
            grid[row][col] = number;
        }
    }
    return grid;
}
