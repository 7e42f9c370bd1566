# Add a row under the block, then rotate the block
limit = int(input())
block, values = [[1]], [1]
while values[-1] <= limit:
    row, previous = [], 0
    for col in range(len(block[-1])):
        previous += sum(block[-1][max(col - 1, 0) : col + 2])
        row.append(previous)
    values += row
    block = list(zip(*reversed(block + [row])))
print(min(value for value in values if value > limit))
