# @rings
def rotate_rings(grid: list[list[int]], times: int) -> None:
    rows, cols = len(grid), len(grid[0])
    for k in range(min(rows, cols) // 2):
        # @take
        bottom, right = rows - 1 - k, cols - 1 - k
        cells = [(k, col) for col in range(k, right)]
        cells += [(row, right) for row in range(k, bottom)]
        cells += [(bottom, col) for col in range(right, k, -1)]
        cells += [(row, k) for row in range(bottom, k, -1)]
        values = [grid[row][col] for row, col in cells]
        # @shift
        length = len(cells)
        shift = times % length
        # @put
        for i, (row, col) in enumerate(cells):
            grid[row][col] = values[(i + shift) % length]
