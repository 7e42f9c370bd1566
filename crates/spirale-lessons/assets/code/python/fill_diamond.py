# @table
ROW_STEP = [1, 1, -1, -1]
COL_STEP = [1, -1, -1, 1]


# @start
def fill_diamond(size: int) -> list[list[int]]:
    grid = [[0] * size for _ in range(size)]
    middle = size // 2
    number = 0
    for k in range(middle):
        # @ring
        row, col, length = k, middle, middle - k
        for way in range(4):
            # @side
            for _ in range(length):
                number += 1
                grid[row][col] = number
                row += ROW_STEP[way]
                col += COL_STEP[way]
    # @middle
    grid[middle][middle] = number + 1
    return grid
