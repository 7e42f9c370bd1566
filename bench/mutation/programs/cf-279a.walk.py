# A walk along growing runs
target = tuple(map(int, input().split()))
x = y = turns = walked = 0
dx, dy = 1, 0
while (x, y) != target:
    if walked == turns // 2 + 1:
        dx, dy = -dy, dx
        turns += 1
        walked = 0
    x += dx
    y += dy
    walked += 1
print(turns)
