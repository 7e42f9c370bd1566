# Shrinking runs
def solution(n):
    grid = [[0] * n for _ in range(n)]
    row, col = 0, -1
    number, sign = 1, 1
    for length in range(n, 0, -1):
        for _ in range(length):
            col += sign
            grid[row][col] = number
            number += 1
        for _ in range(length - 1):
            row += sign
            grid[row][col] = number
            number += 1
        sign = -sign
    return grid
