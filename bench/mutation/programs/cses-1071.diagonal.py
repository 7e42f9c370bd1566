# The number on the diagonal, and the distance from it
for _ in range(int(input())):
    row, col = map(int, input().split())
    layer = max(row, col)
    diagonal = layer * (layer - 1) + 1
    sign = -1 if layer % 2 else 1
    print(diagonal + sign * (row - col))
