# @ring
def number_at(rows: int, cols: int, row: int, col: int) -> int:
    k = min(row, col, rows - 1 - row, cols - 1 - col)
    height, width = rows - 2 * k, cols - 2 * k
    top = left = k
    bottom, right = top + height - 1, left + width - 1
    # @corner
    number = rows * cols - height * width + 1
    # @side1
    if row == top:
        return number + (col - left)
    number += width - 1
    # @side2
    if col == right:
        return number + (row - top)
    number += height - 1
    # @side3
    if row == bottom:
        return number + (right - col)
    number += width - 1
    # @side4
    return number + (bottom - row)
