# @table
ROW_STEP = [0, 1, 0, -1]
COL_STEP = [-1, 0, 1, 0]
AHEAD = [2, 1, 1, 0, 0, 0, 0, -1, -1, 1]
ASIDE = [0, 1, -1, 1, -1, 2, -2, 1, -1, 0]
PERCENT = [5, 10, 10, 7, 7, 2, 2, 1, 1]


# @scatter
def scatter(grid: list[list[int]], row: int, col: int, way: int) -> int:
    sand, grid[row][col] = grid[row][col], 0
    shares = [sand * percent // 100 for percent in PERCENT]
    shares.append(sand - sum(shares))
    lost = 0
    for ahead, aside, share in zip(AHEAD, ASIDE, shares):
        r = row + ahead * ROW_STEP[way] + aside * COL_STEP[way]
        c = col + ahead * COL_STEP[way] + aside * ROW_STEP[way]
        if 0 <= r < len(grid) and 0 <= c < len(grid):
            grid[r][c] += share
        else:
            lost += share
    return lost


# @walk
def sand_lost(grid: list[list[int]]) -> int:
    n, total = len(grid), 0
    row = col = n // 2
    for run in range(2 * n - 1):
        for _ in range(min(run // 2 + 1, n - 1)):
            row += ROW_STEP[run % 4]
            col += COL_STEP[run % 4]
            total += scatter(grid, row, col, run % 4)
    return total
