# The top row, above a smaller spiral that has been rotated
def spiral(rows, cols, first):
    if rows == 1:
        return [range(first, first + cols)]
    rest = spiral(cols, rows - 1, first + cols)
    return [range(first, first + cols), *zip(*reversed(rest))]


n, m = map(int, input().split())
for line in spiral(n, m, 1):
    print(*line)
