# A closed formula per cell
n = int(input())
for row in range(n):
    for col in range(n):
        ring = min(row, col, n - 1 - row, n - 1 - col)
        along = row + col - 2 * ring
        if row > col:
            along = 4 * (n - 1 - 2 * ring) - along
        print(str(4 * ring * (n - ring) + along + 1).rjust(3), end="")
    print()
