# A square root for the ring, then count back from its end
import sys
from math import isqrt

for query in sys.stdin:
    size, number = map(int, query.split())
    if size == 0:
        break
    ring = (isqrt(number - 1) + 1) // 2
    back = (2 * ring + 1) ** 2 - number
    if back <= 2 * ring:
        line, column = ring - back, ring
    elif back <= 4 * ring:
        line, column = -ring, 3 * ring - back
    elif back <= 6 * ring:
        line, column = back - 5 * ring, -ring
    else:
        line, column = ring, back - 7 * ring
    centre = size // 2 + 1
    print(f"Line = {centre + line}, column = {centre + column}.")
