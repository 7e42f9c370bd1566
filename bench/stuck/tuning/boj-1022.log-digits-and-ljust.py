import math

r1, c1, r2, c2 = map(int, input().split())
paper = {}
for r in range(r1, r2+1):
    for c in range(c1, c2+1):
        k = max(abs(r), abs(c))
        # 왼쪽 위 대각선 기준
        base = 4*k*k + 1
        dist = (r+k) + (c+k)
        if r >= c:
            paper[r, c] = base + dist
        else:
            paper[r, c] = base - dist

big = max(paper.values())
digit = math.ceil(math.log10(big))

for r in range(r1, r2+1):
    out = []
    for c in range(c1, c2+1):
        out.append(str(paper[r, c]).ljust(digit))
    print(' '.join(out))
