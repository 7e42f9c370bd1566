# @table
ROW_STEP = [0, -1, 0, 1]
COL_STEP = [1, 0, -1, 0]
SIZE = 31


# @start
def first_sum_above(limit: int) -> int:
    grid = [[0] * SIZE for _ in range(SIZE)]
    row = col = SIZE // 2
    total = grid[row][col] = 1
    run = walked = 0
    while total <= limit:
        # @move
        row += ROW_STEP[run % 4]
        col += COL_STEP[run % 4]
        walked += 1
        if walked == run // 2 + 1:
            run, walked = run + 1, 0
        # @add
        total = sum(sum(line[col - 1 : col + 2]) for line in grid[row - 1 : row + 2])
        grid[row][col] = total
    return total
