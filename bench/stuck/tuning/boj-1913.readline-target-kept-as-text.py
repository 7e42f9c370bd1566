import sys

n = int(sys.stdin.readline())
want = sys.stdin.readline().strip()
board = [[0] * n for _ in range(n)]
move = {'D': (1, 0), 'R': (0, 1), 'U': (-1, 0), 'L': (0, -1)}
after = {'D': 'R', 'R': 'U', 'U': 'L', 'L': 'D'}

r, c, way = 0, 0, 'D'
for num in range(n * n, 0, -1):
    board[r][c] = num
    nr, nc = r + move[way][0], c + move[way][1]
    if not (0 <= nr < n and 0 <= nc < n) or board[nr][nc]:
        way = after[way]
    r += move[way][0]
    c += move[way][1]

ar = ac = 0
for i in range(n):
    print(*board[i])
    for j in range(n):
        if board[i][j] == want:
            ar, ac = i + 1, j + 1
print(ar, ac)
