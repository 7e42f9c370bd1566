# One flat list with a margin: turn left at an unvisited cell, and see what is missing at the end
n = int(input())
width = n + 4
sand = [0] * (2 * width)
for _ in range(n):
    sand += [0, 0, *map(int, input().split()), 0, 0]
sand += [0] * (2 * width)
total = sum(sand)
here, step, left = len(sand) // 2, -width, -1
seen = set()
for _ in range(n * n - 1):
    seen.add(here)
    if here + left not in seen:
        step, left = left, -step
    here += step
    amount, sand[here] = sand[here], 0
    rest = amount - amount // 20
    sand[here + 2 * step] += amount // 20
    for ahead, aside, percent in (step, left, 10), (0, left, 7), (0, 2 * left, 2), (-step, left, 1):
        part = amount * percent // 100
        sand[here + ahead + aside] += part
        sand[here + ahead - aside] += part
        rest -= 2 * part
    sand[here + step] += rest
print(total - sum(sum(sand[row * width + 2 : (row + 1) * width - 2]) for row in range(2, n + 2)))
