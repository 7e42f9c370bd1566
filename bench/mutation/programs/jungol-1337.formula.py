# A closed formula per cell
def steps_to(n, row, col):
    ring = min(col, row - col, n - 1 - row)
    side = n - 3 * ring
    outside = (n * (n + 1) - side * (side + 1)) // 2
    row, col = row - 2 * ring, col - ring
    if row == col:
        return outside + row
    if row == side - 1:
        return outside + 2 * row - col
    return outside + 3 * (side - 1) - row


n = int(input())
for row in range(n):
    print(*(steps_to(n, row, col) % 10 for col in range(row + 1)))
