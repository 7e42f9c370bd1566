r1, c1, r2, c2 = map(int, input().split())
board = [[0] * 10001 for _ in range(10001)]

x = y = 5000
board[x][y] = 1
num = 2
for k in range(1, 5001):
    x += 1
    y += 1
    for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1)):
        for _ in range(2 * k):
            x += dx
            y += dy
            board[x][y] = num
            num += 1

part = [row[c1 + 5000:c2 + 5001] for row in board[r1 + 5000:r2 + 5001]]
w = len(str(max(map(max, part))))
for row in part:
    print(' '.join(str(v).rjust(w) for v in row))
