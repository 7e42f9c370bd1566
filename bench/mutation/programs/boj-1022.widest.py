# Count back from the ring's end; the width is that of the widest number printed
def number_at(row, col):
    ring = max(abs(row), abs(col))
    last = (2 * ring + 1) ** 2
    if row == ring:
        return last - (ring - col)
    if col == -ring:
        return last - 2 * ring - (ring - row)
    if row == -ring:
        return last - 4 * ring - (ring + col)
    return last - 6 * ring - (ring + row)


r1, c1, r2, c2 = map(int, input().split())
window = [[number_at(row, col) for col in range(c1, c2 + 1)] for row in range(r1, r2 + 1)]
width = max(len(str(number)) for line in window for number in line)
for line in window:
    print(" ".join(str(number).rjust(width) for number in line))
