# @table
X_STEP = [0, -1, -1, 0, 1, 1]
Y_STEP = [-1, 0, 1, 1, 0, -1]


# @ring
def cell_of(number: int) -> tuple[int, int]:
    k, largest = 0, 1
    while largest < number:
        k += 1
        largest += 6 * k
    # @corner
    x, y = k, 0
    back = largest - number
    # @sides
    for way in range(6):
        steps = min(back, k)
        x += X_STEP[way] * steps
        y += Y_STEP[way] * steps
        back -= steps
    return x, y
