N = int(input())
li = [[0] * N for _ in range(N)]
count = 1


def fill(start, size):
    if size <= 0:
        return
    if size == 1:
        li[start][start] = count
        return
    r = c = start
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        for _ in range(size - 1):
            li[r][c] = count
            count += 1
            r += a
            c += b
    fill(start + 1, size - 2)


fill(0, N)
for l in li:
    print(" ".join(map(str, l)))
