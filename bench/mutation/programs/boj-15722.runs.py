# Growing runs and a direction table
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
remaining = int(input())
x = y = run = 0
while remaining > 0:
    dx, dy = STEPS[run % 4]
    length = min(run // 2 + 1, remaining)
    x += dx * length
    y += dy * length
    remaining -= length
    run += 1
print(x, y)
