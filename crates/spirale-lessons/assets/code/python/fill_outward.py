# @table
ROW_STEP = [1, 0, -1, 0]
COL_STEP = [0, 1, 0, -1]


# @plan
def fill_grid(rows: int, cols: int) -> list[list[int]]:
    row = -1
    col = 0
    length = rows
    other = cols - 1
    lengths: list[int] = []
    while length > 0:
        row += ROW_STEP[len(lengths) % 4] * length
        col += COL_STEP[len(lengths) % 4] * length
        lengths.append(length)
        length, other = other, length - 1
    lengths[0] -= 1
    # @start
    grid = [[0] * cols for _ in range(rows)]
    number = 1
    grid[row][col] = number
    for run in reversed(range(len(lengths))):
        # @run
        for _ in range(lengths[run]):
            row -= ROW_STEP[run % 4]
            col -= COL_STEP[run % 4]
            number += 1
            grid[row][col] = number
    return grid
