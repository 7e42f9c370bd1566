from math import isqrt


# @rank
def cell_of(rows: int, cols: int, number: int) -> tuple[int, int]:
    rank = rows * cols - number + 1
    # @ring
    root = isqrt((rows - cols) * (rows - cols) + 4 * rank - 1) + 1
    k = (rows + cols - root) // 4
    height, width = rows - 2 * k, cols - 2 * k
    top = left = k
    bottom, right = top + height - 1, left + width - 1
    # @corner
    steps = height * width - rank
    # @side1
    if steps < width:
        return top, left + steps
    steps -= width - 1
    # @side2
    if steps < height:
        return top + steps, right
    steps -= height - 1
    # @side3
    if steps < width:
        return bottom, right - steps
    steps -= width - 1
    # @side4
    return bottom - steps, left
