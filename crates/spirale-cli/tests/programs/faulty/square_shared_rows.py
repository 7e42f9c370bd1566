# programmers-181832 | wrong answer | 2 |
def solution(n):
    answer = [[0] * n] * n
    r, c, num, step = 0, -1, 1, 1
    for length in range(n, 0, -1):
        for _ in range(length):
            c += step
            answer[r][c] = num
            num += 1
        for _ in range(length - 1):
            r += step
            answer[r][c] = num
            num += 1
        step = -step
    return answer
