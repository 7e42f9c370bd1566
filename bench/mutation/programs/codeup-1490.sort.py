# Sort the cells by ring, then by side, then along the side
def place(cell):
    row, col = cell
    gaps = [col, row, m - 1 - col, n - 1 - row]
    ring = min(gaps)
    side = gaps.index(ring)
    return ring, side, [-row, col, row, -col][side]


n, m = map(int, input().split())
grid = [[0] * m for _ in range(n)]
cells = [(row, col) for row in range(n) for col in range(m)]
for number, (row, col) in enumerate(sorted(cells, key=place), 1):
    grid[row][col] = number
for line in grid:
    print(*line)
