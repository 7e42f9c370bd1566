# A closed formula per cell, counting down
def number_at(row, col):
    ring = min(row, col, n - 1 - row, m - 1 - col)
    rows, cols = n - 2 * ring, m - 2 * ring
    along = row + col - 2 * ring
    if row != ring and col != m - 1 - ring:
        along = 2 * (rows + cols - 2) - along
    return rows * cols - along


n, m = map(int, input().split())
for row in range(n):
    print(*[number_at(row, col) for col in range(m)])
