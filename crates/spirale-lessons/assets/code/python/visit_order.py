# @table
ROW_STEP = [0, 1, 0, -1]
COL_STEP = [1, 0, -1, 0]


# @start
def visit_order(rows: int, cols: int, row: int, col: int) -> list[list[int]]:
    order = [[row, col]]
    run = 0
    while len(order) < rows * cols:
        # @run
        way, length = run % 4, run // 2 + 1
        for _ in range(length):
            row += ROW_STEP[way]
            col += COL_STEP[way]
            if 0 <= row < rows and 0 <= col < cols:
                order.append([row, col])
        run += 1
    return order
