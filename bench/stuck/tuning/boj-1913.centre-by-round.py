n = int(input())
find = int(input())
a = [[0]*n for _ in range(n)]
x = y = round(n / 2)
a[x][y] = 1
cnt = 2
for size in range(2, n, 2):
    x -= 1
    y -= 1
    for dx, dy in [(0,1), (1,0), (0,-1), (-1,0)]:
        for _ in range(size):
            x += dx
            y += dy
            a[x][y] = cnt
            cnt += 1

for i in a:
    print(*i)
for i in range(n):
    for j in range(n):
        if a[i][j] == find:
            print(i+1, j+1)
