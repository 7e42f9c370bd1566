# Walls, turning the step by a swap
def solution(n):
    grid = [[0] * n for _ in range(n)]
    row, col = 0, 0
    down, right = 0, 1
    for number in range(1, n * n + 1):
        grid[row][col] = number
        inside = 0 <= row + down < n and 0 <= col + right < n
        if not inside or grid[row + down][col + right] != 0:
            down, right = right, -down
        row += down
        col += right
    return grid
