# boj-1022 | too much memory | 0 0 0 0 | whole-plane-in-array
r1, c1, r2, c2 = map(int, input().split())
plane = [[0] * 10001 for _ in range(10001)]
for r in range(-5000, 5001):
    for c in range(-5000, 5001):
        k = max(abs(r), abs(c))
        plane[r][c] = (2 * k - 1) ** 2 + 2 * k - r - c if r < c else 4 * k * k + 2 * k + 1 + r + c
rows = [[plane[r][c] for c in range(c1, c2 + 1)] for r in range(r1, r2 + 1)]
width = len(str(max(map(max, rows))))
for row in rows:
    print(*(str(n).rjust(width) for n in row))
