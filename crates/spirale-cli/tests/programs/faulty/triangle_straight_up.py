# programmers-68645 | wrong answer | 3 |
def solution(n):
    board = [[0] * n for _ in range(n)]
    r, c, num = -1, 0, 1
    for i in range(n):
        for _ in range(i, n):
            if i % 3 == 0:
                r += 1
            elif i % 3 == 1:
                c += 1
            else:
                r -= 1
            board[r][c] = num
            num += 1
    return [board[i][j] for i in range(n) for j in range(i + 1)]
