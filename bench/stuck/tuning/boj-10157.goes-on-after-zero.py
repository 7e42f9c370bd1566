import sys

c, r = map(int, sys.stdin.readline().split())
k = int(sys.stdin.readline())

if c * r < k:
    print(0)

hall = [[0] * (c + 2) for _ in range(r + 2)]
for i in range(1, r + 1):
    for j in range(1, c + 1):
        hall[i][j] = 1

x, y = 1, 0
vx, vy = 0, 1
no = 0
while no < k:
    if hall[y + vy][x + vx] == 1:
        x += vx
        y += vy
        hall[y][x] = 0
        no += 1
    else:
        vx, vy = vy, -vx
print(x, y)
