from math import isqrt

while True:
    size, p = [int(s) for s in input().split()]
    if size == 0:
        break
    mid = (size + 1) / 2
    k = (isqrt(p - 1) + 1) // 2
    back = (2 * k + 1) ** 2 - p
    if back <= 2 * k:
        line, column = k - back, k
    elif back <= 4 * k:
        line, column = -k, 3 * k - back
    elif back <= 6 * k:
        line, column = back - 5 * k, -k
    else:
        line, column = k, back - 7 * k
    print("Line =", mid + line, ", column =", mid + column, ".")
