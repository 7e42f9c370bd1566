# Slide as far as possible each way in turn, inside a border
n, m = map(int, input().split())
grid = [[-1] * (m + 2)] + [[-1] + [0] * m + [-1] for _ in range(n)] + [[-1] * (m + 2)]
row, col, number = n + 1, 1, n * m
while number > 0:
    for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
        while grid[row + down][col + right] == 0:
            row += down
            col += right
            grid[row][col] = number
            number -= 1
for line in grid[1:-1]:
    print(*line[1:-1])
