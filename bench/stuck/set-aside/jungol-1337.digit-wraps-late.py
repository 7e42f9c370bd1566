N = int(input())
A = [[0] * N for i in range(N)]
x = -1
y = -1
num = 0
for i in range(N):
    for j in range(N - i):
        if i % 3 == 0:
            x += 1
            y += 1
        elif i % 3 == 1:
            y -= 1
        else:
            x -= 1
        A[x][y] = num
        num += 1
        if num > 10:
            num = 0

for i in range(N):
    for j in range(N):
        print(A[i][j], end=" ")
    print()
