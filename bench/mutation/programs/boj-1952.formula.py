# A closed formula from the shorter side
def count_turns(rows, cols):
    if rows <= cols:
        return 2 * (rows - 1)
    return 2 * cols - 1


rows, cols = map(int, input().split())
print(count_turns(rows, cols))
