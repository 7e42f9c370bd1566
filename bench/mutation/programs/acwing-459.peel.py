# Take off the top row and rotate, until the cell is in the top row
n, i, j = map(int, input().split())
rows, cols, before = n, n, 0
while i > 1:
    before += cols
    i, j = cols + 1 - j, i - 1
    rows, cols = cols, rows - 1
print(before + j)
