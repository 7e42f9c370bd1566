# boj-1022 | wrong answer | 1 0 1 0 | wrong-turn mirrored
def value(r, c):
    k = max(abs(r), abs(c))
    if r < c:
        return (2 * k - 1) ** 2 + 2 * k - r - c
    return 4 * k * k + 2 * k + 1 + r + c


r1, c1, r2, c2 = map(int, input().split())
rows = [[value(-r, c) for c in range(c1, c2 + 1)] for r in range(r1, r2 + 1)]
width = len(str(max(map(max, rows))))
for row in rows:
    print(*(str(n).rjust(width) for n in row))
