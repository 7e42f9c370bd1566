import java.util.Arrays;

class FillWalls {
    // @table
    static final int[] ROW_STEP = {0, 1, 0, -1};
    static final int[] COL_STEP = {1, 0, -1, 0};
    static final int EMPTY = 0;

    // @start
    static int[][] fillGrid(int rows, int cols) {
        int[][] grid = new int[rows][cols];
        for (int[] line : grid) Arrays.fill(line, EMPTY);
        int row = 0, col = -1, number = 0, way = 0;
        for (int i = 0; i < rows * cols; i++) {
            // @turn
            int r = row + ROW_STEP[way], c = col + COL_STEP[way];
            boolean isInside = 0 <= r && r < rows && 0 <= c && c < cols;
            if (!isInside || grid[r][c] != EMPTY) way = (way + 1) % 4;
            // @write
            row += ROW_STEP[way];
            col += COL_STEP[way];
            number += 1;
            grid[row][col] = number;
        }
        return grid;
    }
}
