from fill_runs import fill_grid  # @use fill_runs

# @read
n = int(input())
grid = fill_grid(n, n)
# @print
for line in grid:
    print(*line)
