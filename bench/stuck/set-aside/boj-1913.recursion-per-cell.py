import sys

n = int(sys.stdin.readline())
k = int(sys.stdin.readline())
graph = [[0] * n for _ in range(n)]
move = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def dfs(x, y, d, value):
    graph[x][y] = value
    if value == 1:
        return
    nx, ny = x + move[d][0], y + move[d][1]
    if not (0 <= nx < n and 0 <= ny < n) or graph[nx][ny]:
        d = (d + 1) % 4
    dfs(x + move[d][0], y + move[d][1], d, value - 1)


dfs(0, 0, 0, n * n)
for i, g in enumerate(graph):
    print(*g)
    if k in g:
        pos = i + 1, g.index(k) + 1
print(pos[0], pos[1])
