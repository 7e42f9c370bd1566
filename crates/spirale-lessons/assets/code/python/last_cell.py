from count_turns import count_turns  # @use count_turns


# @inner
def turns_and_end(rows: int, cols: int) -> tuple[int, int, int]:
    turns = count_turns(rows, cols)
    k = (min(rows, cols) - 1) // 2
    height, width = rows - 2 * k, cols - 2 * k
    # @line
    if height == 1 or width == 1:
        return turns, k + height, k + width
    # @loop
    return turns, k + 2, k + 1
