# Shrinking runs, down and left and then up and right, counting down
n, m = map(int, input().split())
grid = [[0] * m for _ in range(n)]
row, col, sign, number = -1, m - 1, 1, n * m
while number > 0:
    for _ in range(n):
        row += sign
        grid[row][col] = number
        number -= 1
    n, m = n - 1, m - 1
    for _ in range(m):
        col -= sign
        grid[row][col] = number
        number -= 1
    sign = -sign
for line in grid:
    print(*line)
