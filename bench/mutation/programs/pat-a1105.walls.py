# Count down from the square root for the width, then walk and turn at walls
from math import isqrt

count = int(input())
values = sorted(map(int, input().split()), reverse=True)
cols = isqrt(count)
while count % cols != 0:
    cols -= 1
rows = count // cols
grid = [[0] * cols for _ in range(rows)]
row, col, down, right = 0, 0, 0, 1
for value in values:
    grid[row][col] = value
    if not (0 <= row + down < rows and 0 <= col + right < cols) or grid[row + down][col + right]:
        down, right = right, -down
    row += down
    col += right
for line in grid:
    print(*line)
