# Peel all whole rings at once, then look at the core
rows, cols = map(int, input().split())
rings = (min(rows, cols) - 1) // 2
rows -= 2 * rings
cols -= 2 * rings
if rows == 1:
    turns, row, col = 0, 1, cols
elif cols == 1:
    turns, row, col = 1, rows, 1
elif rows == 2:
    turns, row, col = 2, 2, 1
else:
    turns, row, col = 3, 2, 1
print(4 * rings + turns)
print(rings + row, rings + col)
