#include <vector>
using namespace std;

// @table
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {1, 0, -1, 0};

// @start
vector<vector<int>> visit_order(int rows, int cols, int row, int col) {
    vector<vector<int>> order = {{row, col}};
    size_t cells = rows * cols;
    for (int run = 0; order.size() < cells; run++) {
        // @run
        int way = run % 4, length = run / 2 + 1;
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[way];
            col += COL_STEP[way];
            if (0 <= row && row < rows && 0 <= col && col < cols)
                order.push_back({row, col});
        }
    }
    return order;
}
