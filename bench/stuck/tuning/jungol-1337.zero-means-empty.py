n = int(input())
tri = [[0] * (i + 1) for i in range(n)]
way = [(1, 1), (0, -1), (-1, 0)]
r = c = w = 0

for k in range(n * (n + 1) // 2):
    tri[r][c] = k % 10
    nr = r + way[w][0]
    nc = c + way[w][1]
    if nr >= n or nr < 0 or nc < 0 or nc > nr or tri[nr][nc] != 0:
        w = (w + 1) % 3
    r += way[w][0]
    c += way[w][1]

for t in tri:
    print(*t)
