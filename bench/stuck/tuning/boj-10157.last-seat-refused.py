C, R = map(int, input().split())
K = int(input())

if K >= C * R:
    print(0)
else:
    seat = [[0] * R for _ in range(C)]
    delta = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # 상 우 하 좌
    x = y = d = 0
    for person in range(1, K):
        seat[x][y] = 1
        a, b = x + delta[d][0], y + delta[d][1]
        if not (0 <= a < C and 0 <= b < R) or seat[a][b]:
            d = (d + 1) % 4
            a, b = x + delta[d][0], y + delta[d][1]
        x, y = a, b
    print(x + 1, y + 1)
