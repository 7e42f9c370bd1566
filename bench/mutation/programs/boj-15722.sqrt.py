# A square root for the ring, then count back from its end
from math import isqrt

steps = int(input())
ring = (isqrt(steps) + 1) // 2
back = (2 * ring + 1) ** 2 - 1 - steps
if back <= 2 * ring:
    print(-ring, ring - back)
elif back <= 4 * ring:
    print(back - 3 * ring, -ring)
elif back <= 6 * ring:
    print(ring, back - 5 * ring)
else:
    print(7 * ring - back, ring)
