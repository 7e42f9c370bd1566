# Walls and a direction table
ROW_STEP = [0, 1, 0, -1]
COL_STEP = [1, 0, -1, 0]
for case in range(1, int(input()) + 1):
    n = int(input())
    grid = [[0] * n for _ in range(n)]
    row = col = way = 0
    for number in range(1, n * n + 1):
        grid[row][col] = number
        ahead_row, ahead_col = row + ROW_STEP[way], col + COL_STEP[way]
        if not (0 <= ahead_row < n and 0 <= ahead_col < n) or grid[ahead_row][ahead_col]:
            way = (way + 1) % 4
        row += ROW_STEP[way]
        col += COL_STEP[way]
    print(f"#{case}")
    for line in grid:
        print(*line)
