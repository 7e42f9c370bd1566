# Grow from the centre: add a row and rotate, so that the path winds outwards
n = int(input())
block, number = [["T"]], 1
for _ in range(2 * n - 2):
    width = len(block[0])
    block.append(range(number, number + width))
    number += width
    block = list(zip(*reversed(block)))
for line in block:
    print(*line)
