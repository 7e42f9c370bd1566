from at_endless import number_at  # @use at_endless


# @window
def window_of(r1: int, c1: int, r2: int, c2: int) -> list[list[int]]:
    rows, cols = range(r1, r2 + 1), range(c1, c2 + 1)
    return [[number_at(row, col) for col in cols] for row in rows]
