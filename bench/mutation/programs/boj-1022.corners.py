# A quadratic for each side; the width is that of the largest of the four corners
def number_at(row, col):
    if abs(row) >= abs(col):
        if row > 0:
            return 4 * row * row + 3 * row + col + 1
        return 4 * row * row + row - col + 1
    if col > 0:
        return 4 * col * col - 3 * col - row + 1
    return 4 * col * col - col + row + 1


r1, c1, r2, c2 = map(int, input().split())
largest = max(number_at(r1, c1), number_at(r1, c2), number_at(r2, c1), number_at(r2, c2))
width = len(str(largest))
for row in range(r1, r2 + 1):
    print(*(f"{number_at(row, col):{width}}" for col in range(c1, c2 + 1)))
