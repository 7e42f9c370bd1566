# Count the runs, then take their alternating sums
def alternating_sum(first, count):
    pairs = count // 2
    if count % 2 == 0:
        return pairs
    return first - pairs


rows, cols = map(int, input().split())
runs = min(2 * rows - 1, 2 * cols)
print(runs - 1)
print(1 + alternating_sum(rows - 1, runs // 2), alternating_sum(cols, (runs + 1) // 2))
