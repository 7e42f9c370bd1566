# jungol-1707 | crash | 1 |
n = int(input())
rows = [[0] * n for _ in range(n)]
rows[0][0], rows[0][1] = 1, 2
r, c, dr, dc = 0, 1, 0, 1
for number in range(2, n * n + 1):
    rows[r][c] = number
    if not (0 <= r + dr < n and 0 <= c + dc < n) or rows[r + dr][c + dc]:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
for row in rows:
    print(*row)
