n = int(input())
grid = [[0] * n for _ in range(n)]
r, c, dr, dc = 0, 0, 0, 1
for number in range(1, n * n + 1):
    grid[r][c] = number
    nr, nc = r + dr, c + dc
    if nr < 0 or nr >= n or nc < 0 or nc >= n or grid[nr][nc] != 0:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
for row in gird:
    print(*row)
