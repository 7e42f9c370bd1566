N, M = map(int, input().split())
table = [[0 for j in range(N)] for i in range(N)]

# 바깥에서부터 거꾸로 채운다
now = N * N
for s in range(N // 2):
    e = N - 1 - s
    for i in range(s, e):
        table[i][s] = now
        now -= 1
    for i in range(s, e):
        table[e][i] = now
        now -= 1
    for i in range(e, s, -1):
        table[i][e] = now
        now -= 1
    for i in range(e, s, -1):
        table[s][i] = now
        now -= 1
table[N // 2][N // 2] = 1

for i in range(N):
    print(' '.join(map(str, table[i])))
for i in range(N):
    if M in table[i]:
        print(i + 1, table[i].index(M) + 1)
