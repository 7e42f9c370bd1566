# The least height that will do, then each cell's rank by a closed formula
def rank(row, col):
    ring = min(row, col, m - 1 - row, n - 1 - col)
    rows, cols = m - 2 * ring, n - 2 * ring
    along = row + col - 2 * ring
    if row != ring and col != n - 1 - ring:
        along = 2 * (rows + cols - 2) - along
    return rows * cols - along - 1


count = int(input())
values = sorted(map(int, input().split()))
m = min(d for d in range(1, count + 1) if count % d == 0 and d * d >= count)
n = count // m
for row in range(m):
    print(*[values[rank(row, col)] for col in range(n)])
