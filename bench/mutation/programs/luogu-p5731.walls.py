# Walk, and turn at a wall or a filled cell
n = int(input())
grid = [[0] * n for _ in range(n)]
row, col, down, right = 0, 0, 0, 1
for number in range(1, n * n + 1):
    grid[row][col] = number
    if not (0 <= row + down < n and 0 <= col + right < n) or grid[row + down][col + right]:
        down, right = right, -down
    row += down
    col += right
for line in grid:
    print("".join(str(number).rjust(3) for number in line))
