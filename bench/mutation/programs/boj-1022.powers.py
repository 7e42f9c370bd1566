# Distance from the ring's top left; the width comes from a loop over powers of ten
def number_at(row, col):
    ring = max(abs(row), abs(col))
    corner = 4 * ring * ring + 1
    away = 2 * ring + row + col
    return corner + away if row >= col else corner - away


r1, c1, r2, c2 = map(int, input().split())
window = [[number_at(row, col) for col in range(c1, c2 + 1)] for row in range(r1, r2 + 1)]
largest = max(map(max, window))
width, power = 1, 10
while power <= largest:
    width += 1
    power *= 10
for line in window:
    print(" ".join("%*d" % (width, number) for number in line))
