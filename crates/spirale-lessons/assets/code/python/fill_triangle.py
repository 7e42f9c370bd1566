# @table
ROW_STEP = [1, 0, -1]
COL_STEP = [1, -1, 0]


# @start
def fill_triangle(n: int) -> list[list[int]]:
    grid = [[0] * (r + 1) for r in range(n)]
    row = -1
    col = -1
    number = 0
    for run in range(n):
        # @run
        way, length = run % 3, n - run
        for _ in range(length):
            row += ROW_STEP[way]
            col += COL_STEP[way]
            number += 1
            grid[row][col] = number
    return grid
