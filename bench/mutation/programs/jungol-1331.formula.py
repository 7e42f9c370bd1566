# A closed formula per cell
def letter_at(row, col):
    ring = abs(row) + abs(col)
    before = 2 * n * (n - 1) - 2 * ring * (ring + 1)
    along = ring + row if col <= 0 else 3 * ring - row
    return chr(ord("A") + (before + along) % 26)


n = int(input())
for row in range(1 - n, n):
    reach = n - 1 - abs(row)
    print("  " * abs(row) + " ".join(letter_at(row, col) for col in range(-reach, reach + 1)))
