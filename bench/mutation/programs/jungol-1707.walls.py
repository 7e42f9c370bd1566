# Walls and a direction table
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
n = int(input())
grid = [[0] * n for _ in range(n)]
row = col = way = 0
for number in range(1, n * n + 1):
    grid[row][col] = number
    ahead_row, ahead_col = row + STEPS[way][0], col + STEPS[way][1]
    if not (0 <= ahead_row < n and 0 <= ahead_col < n) or grid[ahead_row][ahead_col]:
        way = (way + 1) % 4
    row += STEPS[way][0]
    col += STEPS[way][1]
for line in grid:
    print(*line)
