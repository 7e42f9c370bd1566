def solution(n):
    pyramid = [[0] * i for i in range(1, n + 1)]
    dy = (1, 0, -1)
    dx = (0, 1, -1)
    y, x = -1, 0
    cnt = 0
    for turn, length in enumerate(range(n, 0, -1)):
        for _ in range(length):
            y += dy[turn % 3]
            x += dx[turn % 3]
            cnt += 1
            pyramid[y][x] = cnt

    answer = []
    for floor in pyramid:
        answer.append(floor)
    return answer
