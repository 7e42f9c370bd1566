# Walls, counting the turns of a walk
rows, cols = map(int, input().split())
seen = [[False] * cols for _ in range(rows)]
row = col = turns = 0
down, right = 0, 1
for _ in range(rows * cols - 1):
    seen[row][col] = True
    inside = 0 <= row + down < rows and 0 <= col + right < cols
    if not inside or seen[row + down][col + right]:
        down, right = right, -down
        turns += 1
    row += down
    col += right
print(turns)
