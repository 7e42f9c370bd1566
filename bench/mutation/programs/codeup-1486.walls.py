# Walk down from the top right, and turn at a wall or a filled cell
n, m = map(int, input().split())
grid = [[0] * m for _ in range(n)]
row, col, down, right = 0, m - 1, 1, 0
for number in range(1, n * m + 1):
    grid[row][col] = number
    if not (0 <= row + down < n and 0 <= col + right < m) or grid[row + down][col + right]:
        down, right = right, -down
    row += down
    col += right
for line in grid:
    print(*line)
