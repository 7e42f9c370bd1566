# boj-1022 | wrong format | 1 1 1 2 | wrong-width
def at(r, c):
    k = max(abs(r), abs(c))
    end = (2 * k + 1) ** 2
    if r == k:
        return end - (k - c)
    if c == -k:
        return end - 2 * k - (k - r)
    if r == -k:
        return end - 4 * k - (c + k)
    return end - 6 * k - (r + k)

r1, c1, r2, c2 = map(int, input().split())
rows = [[at(r, c) for c in range(c1, c2 + 1)] for r in range(r1, r2 + 1)]
largest, width = max(map(max, rows)), 1
while 10 ** width < largest:
    width += 1
for row in rows:
    print(*(str(v).rjust(width) for v in row))
