# A closed formula per cell
def number_at(n, row, col):
    ring = min(row, col, n - 1 - row, n - 1 - col)
    outside = 4 * ring * (n - ring)
    along = row + col - 2 * ring
    if row <= col:
        return outside + along + 1
    return outside + 4 * (n - 2 * ring - 1) - along + 1


n = int(input())
for row in range(n):
    print(*(number_at(n, row, col) for col in range(n)))
