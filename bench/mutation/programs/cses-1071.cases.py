# Four cases, each counted from a square
for _ in range(int(input())):
    row, col = map(int, input().split())
    if row > col:
        if row % 2 == 0:
            print(row * row - col + 1)
        else:
            print((row - 1) ** 2 + col)
    elif col % 2 == 1:
        print(col * col - row + 1)
    else:
        print((col - 1) ** 2 + row)
