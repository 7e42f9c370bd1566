di = [0, 1, 0, -1]  # 우 하 좌 상
dj = [1, 0, -1, 0]

T = int(input())
for test_case in range(1, T + 1):
    N = int(input())
    snail = [[0] * N] * N
    i = j = dr = 0
    for cnt in range(1, N * N + 1):
        snail[i][j] = cnt
        ni, nj = i + di[dr], j + dj[dr]
        if 0 <= ni < N and 0 <= nj < N and snail[ni][nj] == 0:
            i, j = ni, nj
        else:
            dr = (dr + 1) % 4
            i, j = i + di[dr], j + dj[dr]

    print('#', test_case)
    for lst in snail:
        print(*lst)
