# @table
ROW_STEP = [0, 1, 0, -1]
COL_STEP = [1, 0, -1, 0]
EMPTY = 0


# @start
def fill_grid(rows: int, cols: int) -> list[list[int]]:
    grid = [[EMPTY] * cols for _ in range(rows)]
    row = 0
    col = -1
    number = 0
    way = 0
    for _ in range(rows * cols):
        # @turn
        r, c = row + ROW_STEP[way], col + COL_STEP[way]
        is_inside = 0 <= r < rows and 0 <= c < cols
        if not is_inside or grid[r][c] != EMPTY:
            way = (way + 1) % 4
        # @write
        row += ROW_STEP[way]
        col += COL_STEP[way]
        number += 1
        grid[row][col] = number
    return grid
