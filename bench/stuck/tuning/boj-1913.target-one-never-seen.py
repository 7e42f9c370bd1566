n = int(input())
target = int(input())
snail = [[0] * n for _ in range(n)]

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
r = c = n // 2
snail[r][c] = 1
ans = (0, 0)
num = 1
length = 1
d = 0

while num < n * n:
    for _ in range(length):
        if num == n * n:
            break
        r += dr[d]
        c += dc[d]
        num += 1
        snail[r][c] = num
        if num == target:
            ans = (r + 1, c + 1)
    d = (d + 1) % 4
    if d % 2 == 0:
        length += 1

for row in snail:
    print(*row)
print(*ans)
