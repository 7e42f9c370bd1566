# The bottom row, under a smaller spiral that has been rotated
def spiral(rows, cols, first):
    bottom = range(first + cols - 1, first - 1, -1)
    if rows == 1:
        return [bottom]
    rest = spiral(cols, rows - 1, first + cols)
    return [*zip(*reversed(rest)), bottom]


n, m = map(int, input().split())
for line in spiral(n, m, 1):
    print(*line)
