import sys

for line in sys.stdin:
    sz, p = map(int, line.split())
    if sz == 0 and p == 0:
        break
    row = col = sz // 2 + 1
    cur = 1
    run = 1
    d = 0
    while cur < p:
        dr, dc = [(1, 0), (0, -1), (-1, 0), (0, 1)][d % 4]
        for i in range(run):
            if cur == p:
                break
            row += dr
            col += dc
            cur += 1
        d += 1
        if d % 2 == 0:
            run += 1
    print("Line = %d, column = %d." % (row, col))
