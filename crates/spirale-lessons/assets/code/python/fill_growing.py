# @table
ROW_STEP = [-1, 0, 1, 0]
COL_STEP = [0, 1, 0, -1]


# @start
def fill_grid(n: int) -> list[list[int]]:
    grid = [[0] * n for _ in range(n)]
    row = col = n // 2
    number = 1
    grid[row][col] = number
    for run in range(2 * n - 1):
        # @length
        way = run % 4
        length = min(run // 2 + 1, n - 1)
        # @run
        for _ in range(length):
            row += ROW_STEP[way]
            col += COL_STEP[way]
            number += 1
            grid[row][col] = number
    return grid
