# boj-10157 | wrong answer | 5 5 25 |
C, R = map(int, input().split())
K = int(input())
if K >= C * R:
    print(0)
else:
    seen = [[False] * R for _ in range(C)]
    x, y, dx, dy = 0, 0, 0, 1
    for _ in range(K - 1):
        seen[x][y] = True
        nx, ny = x + dx, y + dy
        if not (0 <= nx < C and 0 <= ny < R) or seen[nx][ny]:
            dx, dy = dy, -dx
        x += dx
        y += dy
    print(x + 1, y + 1)
