# @ring
def number_at(row: int, col: int) -> int:
    k = max(abs(row), abs(col))
    # @corner
    side = 2 * k
    number = (side + 1) * (side + 1)
    # @side1
    if row == k:
        return number - (k - col)
    number -= side
    # @side2
    if col == -k:
        return number - (k - row)
    number -= side
    # @side3
    if row == -k:
        return number - (k + col)
    number -= side
    # @side4
    return number - (k + row)
