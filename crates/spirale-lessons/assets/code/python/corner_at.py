# @shell
def number_at(row: int, col: int) -> int:
    k = max(row, col) - 1
    # @elbow
    elbow = k * k + k + 1
    # @offset
    if k % 2 == 1:
        return elbow + (row - col)
    return elbow + (col - row)
