# A dictionary of cells, turning left whenever that cell is free
limit = int(input())
cells = {(0, 0): 1}
x, y, dx, dy = 0, 0, 0, -1
value = 1
while value <= limit:
    if (x - dy, y + dx) not in cells:
        dx, dy = -dy, dx
    x, y = x + dx, y + dy
    value = sum(cells.get((x + i, y + j), 0) for i in (-1, 0, 1) for j in (-1, 0, 1))
    cells[x, y] = value
print(value)
