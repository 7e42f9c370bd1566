# The cells of the outer rings, plus the way along this one
n, i, j = map(int, input().split())
ring = min(i - 1, j - 1, n - i, n - j)
side = n - 2 * ring
before = n * n - side * side
along = i + j - 2 * ring - 2
if i <= j:
    print(before + along + 1)
else:
    print(before + 4 * (side - 1) - along + 1)
