# Four diagonal runs for each ring
n = int(input())
grid = [[" "] * (2 * n - 1) for _ in range(2 * n - 1)]
count = 0
for ring in range(n - 1):
    row, col = ring, n - 1
    for down, right in (1, -1), (1, 1), (-1, 1), (-1, -1):
        for _ in range(n - 1 - ring):
            grid[row][col] = chr(65 + count % 26)
            count += 1
            row += down
            col += right
grid[n - 1][n - 1] = chr(65 + count % 26)
for line in grid:
    print(" ".join(line).rstrip())
