# @start
def rings_to(number: int) -> int:
    k, largest = 0, 1
    # @grow
    while largest < number:
        k += 1
        largest += 6 * k
    # @count
    return k + 1
