import sys
sys.stdin = open("input.txt", "r")

T = int(input())
for tc in range(1, T+1):
    n = int(input())
    snail = [[0]*n for _ in range(n)]
    r, c = 0, -1
    trans = 1
    num = 0
    while n > 0:
        for _ in range(n):
            c += trans
            num += 1
            snail[r][c] = num
        n -= 1
        for _ in range(n):
            r += trans
            num += 1
            snail[r][c] = num
        trans *= -1
    print('#{}'.format(tc))
    for s in snail:
        print(*s)
