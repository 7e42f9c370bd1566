# Walk, and turn at a wall or a filled cell
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n, m = map(int, input().split())
grid = [[0] * m for _ in range(n)]
row = col = heading = 0
for number in range(1, n * m + 1):
    grid[row][col] = number
    r, c = row + STEPS[heading][0], col + STEPS[heading][1]
    if r < 0 or r >= n or c < 0 or c >= m or grid[r][c]:
        heading = (heading + 1) % 4
    row += STEPS[heading][0]
    col += STEPS[heading][1]
for line in grid:
    print(*line)
