# jungol-1337 | wrong answer | 1 | counted-from-1
n = int(input())
rows = [[0] * (i + 1) for i in range(n)]
r, c, number = -1, -1, 0
for run in range(n):
    dr, dc = [(1, 1), (0, -1), (-1, 0)][run % 3]
    for _ in range(n - run):
        r, c, number = r + dr, c + dc, number + 1
        rows[r][c] = number % 10
for row in rows:
    print(*row)
