# A square root for the ring, then count back from one of its corners
import sys
from math import isqrt

CORNERS = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
for n in map(int, sys.stdin.read().split()):
    if n == 1:
        print(0, 0)
        continue
    ring = (isqrt(12 * n - 15) + 3) // 6
    side, back = divmod(3 * ring * (ring + 1) + 1 - n, ring)
    x, y = CORNERS[side]
    dx, dy = CORNERS[(side + 2) % 6]
    print(x * ring + dx * back, y * ring + dy * back)
