# For each cell, work out where its value comes from
def value_at(row, col):
    ring = min(row, col, n - 1 - row, m - 1 - col)
    height, width = n - 1 - 2 * ring, m - 1 - 2 * ring
    half = height + width
    along = row + col - 2 * ring
    if row != ring and col != ring + width:
        along = -along
    along = (along + r) % (2 * half)
    if along <= half:
        right = min(along, width)
        return grid[ring + along - right][ring + right]
    along = 2 * half - along
    down = min(along, height)
    return grid[ring + down][ring + along - down]


n, m, r = map(int, input().split())
grid = [input().split() for _ in range(n)]
for row in range(n):
    print(*[value_at(row, col) for col in range(m)])
