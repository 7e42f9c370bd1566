# @table
ROW_STEP = [0, -1, 0, 1]
COL_STEP = [1, 0, -1, 0]


# @start
def window_of(r1: int, c1: int, r2: int, c2: int) -> list[list[int]]:
    window = [[0] * (c2 - c1 + 1) for _ in range(r2 - r1 + 1)]
    reach = max(abs(r1), abs(c1), abs(r2), abs(c2))
    row = col = 0
    number = 1
    for run in range(4 * reach + 1):
        # @run
        length = run // 2 + 1
        to_row = row + ROW_STEP[run % 4] * length
        to_col = col + COL_STEP[run % 4] * length
        # @clip
        top, bottom = max(min(row, to_row), r1), min(max(row, to_row), r2)
        left, right = max(min(col, to_col), c1), min(max(col, to_col), c2)
        for r in range(top, bottom + 1):
            for c in range(left, right + 1):
                window[r - r1][c - c1] = number + abs(r - row) + abs(c - col)
        # @jump
        row, col, number = to_row, to_col, number + length
    return window
