#define MAX 1000

int grid[MAX][MAX];

// @table
const int ROW_STEP[] = {0, 1, 0, -1};
const int COL_STEP[] = {1, 0, -1, 0};
const int EMPTY = 0;

// @start
void fill_grid(int rows, int cols) {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) grid[r][c] = EMPTY;
    int row = 0, col = -1, number = 0, way = 0;
    for (int i = 0; i < rows * cols; i++) {
        // @turn
        int r = row + ROW_STEP[way], c = col + COL_STEP[way];
        int is_inside = 0 <= r && r < rows && 0 <= c && c < cols;
        if (!is_inside || grid[r][c] != EMPTY) way = (way + 1) % 4;
        // @write
        row += ROW_STEP[way];
        col += COL_STEP[way];
        number += 1;
        grid[row][col] = number;
    }
}
