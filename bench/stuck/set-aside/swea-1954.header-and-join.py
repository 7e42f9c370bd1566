def make(n):
    pan = [[0] * n for _ in range(n)]
    y = x = 0
    dy, dx = 0, 1
    for v in range(n * n):
        pan[y][x] = v + 1
        if pan[(y + dy) % n][(x + dx) % n]:
            dy, dx = dx, -dy
        y += dy
        x += dx
    return pan

for t in range(int(input())):
    n = int(input())
    print("#" + str(n))
    for row in make(n):
        print(" ".join(row))
