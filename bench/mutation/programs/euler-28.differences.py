# The sum is a cubic: add up the first few rings, and extend them by differences
from math import comb

sums, corner = [1], 1
for step in (2, 4, 6):
    total = sums[-1]
    for _ in range(4):
        corner += step
        total += corner
    sums.append(total)
leading = []
while sums:
    leading.append(sums[0])
    sums = [b - a for a, b in zip(sums, sums[1:])]
for _ in range(int(input())):
    rings = int(input()) // 2
    print(sum(first * comb(rings, k) for k, first in enumerate(leading)) % 1000000007)
