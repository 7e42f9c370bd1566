# Four edges that move in
n, m = map(int, input().split())
grid = [[0] * m for _ in range(n)]
top, bottom, left, right = 0, n - 1, 0, m - 1
cells = []
while top <= bottom and left <= right:
    cells += [(top, col) for col in range(left, right + 1)]
    cells += [(row, right) for row in range(top + 1, bottom + 1)]
    if top < bottom and left < right:
        cells += [(bottom, col) for col in range(right - 1, left - 1, -1)]
        cells += [(row, left) for row in range(bottom - 1, top, -1)]
    top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
for number, (row, col) in enumerate(cells, 1):
    grid[row][col] = number
for line in grid:
    print(*line)
