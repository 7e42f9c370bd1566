int order[100 * 100][2];

// @table
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {1, 0, -1, 0};

// @start
void visit_order(int rows, int cols, int row, int col) {
    order[0][0] = row;
    order[0][1] = col;
    for (int run = 0, found = 1; found < rows * cols; run++) {
        // @run
        int way = run % 4, length = run / 2 + 1;
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[way];
            col += COL_STEP[way];
            if (0 <= row && row < rows && 0 <= col && col < cols) {
                order[found][0] = row;
                order[found][1] = col;
                found++;
            }
        }
    }
}
