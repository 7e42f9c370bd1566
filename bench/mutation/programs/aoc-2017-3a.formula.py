# The ring, plus the distance from the middle of its side
from math import isqrt

n = int(input())
ring = (isqrt(n - 1) + 1) // 2
if ring == 0:
    print(0)
else:
    along = (n - 1) % (2 * ring)
    print(ring + abs(along - ring))
