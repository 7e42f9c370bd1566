# @ring
def turns_before(x: int, y: int) -> int:
    k = max(abs(x), abs(y))
    if k == 0:
        return 0
    # @inside
    inside = 4 * (k - 1)
    # @sides
    if x == k and y == 1 - k:
        return inside
    if x == k and y > -k:
        return inside + 1
    if y == k:
        return inside + 2
    if x == -k:
        return inside + 3
    return inside + 4
