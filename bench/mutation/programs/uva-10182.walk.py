# Walk ring after ring into a table, as far as the largest query
import sys

queries = list(map(int, sys.stdin.read().split()))
largest = max(queries)
cells = [(0, 0)]
x, y, ring = 0, 0, 1
while len(cells) < largest:
    moves = [(0, 1)] + [(-1, 1)] * (ring - 1)
    for move in (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1):
        moves += [move] * ring
    for dx, dy in moves:
        x, y = x + dx, y + dy
        cells.append((x, y))
    ring += 1
for n in queries:
    print(*cells[n - 1])
