# boj-1913 | crash | 33 1 | recursion-too-deep
def fill(r, c, dr, dc, number):
    rows[r][c] = number
    if not (0 <= r + dr < n and 0 <= c + dc < n) or rows[r + dr][c + dc]:
        dr, dc = -dc, dr
    if number > 1:
        fill(r + dr, c + dc, dr, dc, number - 1)


n, target = int(input()), int(input())
rows = [[0] * n for _ in range(n)]
fill(0, 0, 1, 0, n * n)
for row in rows:
    print(*row)
print(*next((r + 1, row.index(target) + 1) for r, row in enumerate(rows) if target in row))
