# Shrinking runs in three directions
STEPS = [(1, 1), (0, -1), (-1, 0)]
n = int(input())
triangle = [[0] * (row + 1) for row in range(n)]
row, col, digit = -1, -1, 0
for run in range(n):
    down, right = STEPS[run % 3]
    for _ in range(n - run):
        row += down
        col += right
        triangle[row][col] = digit
        digit = (digit + 1) % 10
for line in triangle:
    print(*line)
