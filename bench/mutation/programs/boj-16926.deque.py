# Unwind each ring into a deque, rotate it, and wind it back
from collections import deque

n, m, r = map(int, input().split())
grid = [input().split() for _ in range(n)]
for ring in range(min(n, m) // 2):
    bottom, right = n - 1 - ring, m - 1 - ring
    cells = [(ring, col) for col in range(ring, right)]
    cells += [(row, right) for row in range(ring, bottom)]
    cells += [(bottom, col) for col in range(right, ring, -1)]
    cells += [(row, ring) for row in range(bottom, ring, -1)]
    values = deque(grid[row][col] for row, col in cells)
    values.rotate(-r)
    for row, col in cells:
        grid[row][col] = values.popleft()
for line in grid:
    print(*line)
