n = int(input())
arr = [[0] * n] * n

num = 1
x, y = 0, -1
step = 1
k = n
while k > 0:
    for i in range(k):
        y += step
        arr[x][y] = num
        num += 1
    k -= 1
    for i in range(k):
        x += step
        arr[x][y] = num
        num += 1
    step = -step

for i in range(n):
    for j in range(n):
        print(arr[i][j], end=' ')
    print()
