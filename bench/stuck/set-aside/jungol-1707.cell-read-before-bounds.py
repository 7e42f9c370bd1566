def snail(n):
    board = [[0] * n for _ in range(n)]
    dx = [0, 1, 0, -1]  # 우 하 좌 상
    dy = [1, 0, -1, 0]
    x = y = d = 0
    for i in range(1, n * n + 1):
        board[x][y] = i
        nx = x + dx[d]
        ny = y + dy[d]
        if board[nx][ny] != 0 or nx < 0 or nx >= n or ny < 0 or ny >= n:
            d = (d + 1) % 4
        x += dx[d]
        y += dy[d]
    return board


for line in snail(int(input())):
    print(*line)
