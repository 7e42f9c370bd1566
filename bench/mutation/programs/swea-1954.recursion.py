# Recursion: the top row, then the rest on its side
def number_at(rows, cols, row, col):
    if row == 0:
        return col + 1
    return cols + number_at(cols, rows - 1, cols - 1 - col, row - 1)


for case in range(int(input())):
    n = int(input())
    print(f"#{case + 1}")
    for row in range(n):
        print(*(number_at(n, n, row, col) for col in range(n)))
