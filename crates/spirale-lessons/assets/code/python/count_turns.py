# @rows
def count_turns(rows: int, cols: int) -> int:
    until_rows = 2 * rows - 1
    # @cols
    until_cols = 2 * cols
    # @turns
    return min(until_rows, until_cols) - 1
