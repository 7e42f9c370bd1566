N = int(input())
T = int(input())
m = [[0] * N for _ in range(N)]
y = x = N // 2
m[y][x] = v = 1

# 1, 1, 2, 2, 3, 3 ...
runs = []
for i in range(1, N):
    runs += [i, i]

D = [(-1, 0), (0, 1), (1, 0), (0, -1)]
ty, tx = y, x
for idx, run in enumerate(runs):
    dy, dx = D[idx % 4]
    for _ in range(run):
        y, x, v = y + dy, x + dx, v + 1
        m[y][x] = v
        if v == T:
            ty, tx = y, x

print('\n'.join(' '.join(map(str, l)) for l in m))
print(ty + 1, tx + 1)
