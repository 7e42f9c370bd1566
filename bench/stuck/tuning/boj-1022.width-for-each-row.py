def f(y, x):
    m = max(abs(y), abs(x))
    s = (2*m+1)*(2*m+1)
    if y == m: return s - m + x
    if x == -m: return s - 3*m + y
    if y == -m: return s - 5*m - x
    return s - 7*m - y

y1, x1, y2, x2 = map(int, input().split())
rows = [[f(y, x) for x in range(x1, x2+1)] for y in range(y1, y2+1)]

for row in rows:
    cnt = len(str(max(row)))
    s = ''
    for v in row:
        s += ' ' * (cnt - len(str(v))) + str(v) + ' '
    print(s[:-1])
