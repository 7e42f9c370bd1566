# Jump along growing runs
steps = int(input()) - 1
x, y, dx, dy = 0, 0, 1, 0
run = 0
while steps > 0:
    length = min(run // 2 + 1, steps)
    x += dx * length
    y += dy * length
    steps -= length
    dx, dy = -dy, dx
    run += 1
print(abs(x) + abs(y))
