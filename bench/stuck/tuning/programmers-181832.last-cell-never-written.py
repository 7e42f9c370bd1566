def solution(n):
    answer = [[0] * n for _ in range(n)]
    dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    r, c, d = 0, 0, 0
    num = 1
    while num <= n * n:
        nr, nc = r + dirs[d][0], c + dirs[d][1]
        if 0 <= nr < n and 0 <= nc < n and answer[nr][nc] == 0:
            answer[r][c] = num
            num += 1
            r, c = nr, nc
        else:
            d = (d + 1) % 4
    return answer
