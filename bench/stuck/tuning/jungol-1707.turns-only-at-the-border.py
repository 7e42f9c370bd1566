n = int(input())
data = [[0] * n for _ in range(n)]
i = 0
j = 0
mode = 0
for k in range(1, n ** 2 + 1):
    data[i][j] = k
    if mode == 0 and j == n - 1:
        mode = 1
    elif mode == 1 and i == n - 1:
        mode = 2
    elif mode == 2 and j == 0:
        mode = 3
    elif mode == 3 and i == 0:
        mode = 0

    if mode == 0:
        j += 1
    elif mode == 1:
        i += 1
    elif mode == 2:
        j -= 1
    else:
        i -= 1

for d in data:
    print(*d)
