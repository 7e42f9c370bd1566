from math import isqrt


# @ring
def cell_of(number: int) -> tuple[int, int]:
    k = (isqrt(number - 1) + 1) // 2
    if k == 0:
        return 0, 0
    # @corner
    side = 2 * k
    largest = (side + 1) * (side + 1)
    back = largest - number
    # @divide
    passed, steps = divmod(back, side)
    # @cell
    if passed == 0:
        return k, k - steps
    if passed == 1:
        return k - steps, -k
    if passed == 2:
        return -k, -k + steps
    return -k + steps, k
