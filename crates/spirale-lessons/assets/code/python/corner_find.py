from math import isqrt


# @shell
def cell_of(number: int) -> tuple[int, int]:
    k = isqrt(number - 1)
    # @elbow
    elbow = k * k + k + 1
    past = number - elbow
    # @legs
    before, after = k + 1 + min(past, 0), k + 1 - max(past, 0)
    return (before, after) if k % 2 == 1 else (after, before)
