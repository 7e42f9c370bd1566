m, n = map(int, input().split())
visited = [[False] * n for _ in range(m)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = 0
turn = 0

for _ in range(m * n):
    visited[x][y] = True
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or ny < 0 or nx >= m or ny >= n or visited[nx][ny]:
        d = (d + 1) % 4
        turn += 1
    x += dx[d]
    y += dy[d]

print(turn)
