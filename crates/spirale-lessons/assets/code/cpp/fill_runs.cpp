#include <vector>
using namespace std;

// @table
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {1, 0, -1, 0};

// @start
vector<vector<int>> fill_grid(int rows, int cols) {
    vector<vector<int>> grid(rows, vector<int>(cols));
    int row = 0, col = -1, number = 0;
    int length = cols, other = rows - 1, way = 0;
    while (length > 0) {
        // @run
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[way];
            col += COL_STEP[way];
            number += 1;
            grid[row][col] = number;
        }
        // @turn
        way = (way + 1) % 4;
        int shorter = length - 1;
        length = other;
        other = shorter;
    }
    return grid;
}
