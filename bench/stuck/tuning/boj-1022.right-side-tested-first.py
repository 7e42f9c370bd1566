def number_at(row, col):
    layer = max(abs(row), abs(col))
    if layer == 0:
        return 1
    inner = (2 * layer - 1) ** 2
    side = 2 * layer

    if col == layer:
        return inner + (layer - row)
    elif row == -layer:
        return inner + side + (layer - col)
    elif col == -layer:
        return inner + side * 2 + (row + layer)
    else:
        return inner + side * 3 + (col + layer)


def main():
    r1, c1, r2, c2 = map(int, input().split())
    longest = 0
    for row in range(r1, r2 + 1):
        for col in range(c1, c2 + 1):
            longest = max(longest, len(str(number_at(row, col))))

    for row in range(r1, r2 + 1):
        words = []
        for col in range(c1, c2 + 1):
            words.append("%*d" % (longest, number_at(row, col)))
        print(" ".join(words))


main()
