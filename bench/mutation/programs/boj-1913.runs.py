# Growing runs from the centre
n = int(input())
target = int(input())
grid = [[0] * n for _ in range(n)]
row = col = n // 2
down, right = -1, 0
number, run = 1, 0
while number <= n * n:
    for _ in range(run // 2 + 1):
        grid[row][col] = number
        if number == target:
            found = (row + 1, col + 1)
        number += 1
        row += down
        col += right
    down, right = right, -down
    run += 1
for line in grid:
    print(" ".join(map(str, line)))
print(*found)
