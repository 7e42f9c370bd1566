n = int(input())
x = y = 0
time = 0
dist = 1
idx = 0
d = [(0, 1), (1, 0), (0, -1), (-1, 0)]
done = False

while not done:
    for _ in range(dist):
        x += d[idx][0]
        y += d[idx][1]
        time += 1
        if time == n:
            done = True
            break
    idx = (idx + 1) % 4
    if idx == 0 or idx == 2:
        dist += 1

print(x, y)
