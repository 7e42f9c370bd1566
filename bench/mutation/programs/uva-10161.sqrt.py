# A square root for the layer, then count back from its end
import sys
from math import isqrt

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    layer = isqrt(n - 1) + 1
    back = layer * layer - n
    if back < layer:
        col, row = back + 1, layer
    else:
        col, row = layer, 2 * layer - 1 - back
    if layer % 2 == 0:
        col, row = row, col
    print(col, row)
