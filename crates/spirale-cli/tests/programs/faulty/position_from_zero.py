# boj-1913 | wrong answer | 3 1 | counted-from-0
n, target = int(input()), int(input())
rows = [[0] * n for _ in range(n)]
r, c, dr, dc = 0, 0, 1, 0
for number in range(n * n, 0, -1):
    rows[r][c] = number
    if not (0 <= r + dr < n and 0 <= c + dc < n) or rows[r + dr][c + dc]:
        dr, dc = -dc, dr
    r, c = r + dr, c + dc
for row in rows:
    print(*row)
print(*next((r, row.index(target)) for r, row in enumerate(rows) if target in row))
