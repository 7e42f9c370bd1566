def solution(n):
    answer = []
    tri = [[0] * (i + 1) for i in range(n)]
    y, x, num = -1, 0, 1
    for i in range(n):
        for _ in range(i, n):
            if i % 3 == 0: y += 1
            elif i % 3 == 1: x += 1
            else: y -= 1; x -= 1
            tri[y][x] = num
            num += 1
    for t in tri:
        answer.append(t)
    return answer
