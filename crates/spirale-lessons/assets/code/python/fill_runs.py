# @table
ROW_STEP = [0, 1, 0, -1]
COL_STEP = [1, 0, -1, 0]


# @start
def fill_grid(rows: int, cols: int) -> list[list[int]]:
    grid = [[0] * cols for _ in range(rows)]
    row = 0
    col = -1
    number = 0
    length = cols
    other = rows - 1
    way = 0
    while length > 0:
        # @run
        for _ in range(length):
            row += ROW_STEP[way]
            col += COL_STEP[way]
            number += 1
            grid[row][col] = number
        # @turn
        way = (way + 1) % 4
        length, other = other, length - 1
    return grid
