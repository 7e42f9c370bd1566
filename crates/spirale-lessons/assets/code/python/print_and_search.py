from fill_growing import fill_grid  # @use fill_growing

# @read
n = int(input())
target = int(input())
grid = fill_grid(n)
# @print
for line in grid:
    print(" ".join(map(str, line)))
# @search
for row, line in enumerate(grid):
    if target in line:
        print(row + 1, line.index(target) + 1)
