# Shrinking runs in three directions
def solution(n):
    steps = [(1, 0), (0, 1), (-1, -1)]
    triangle = [[0] * (row + 1) for row in range(n)]
    row, col, number = -1, 0, 1
    for run in range(n):
        down, right = steps[run % 3]
        for _ in range(run, n):
            row += down
            col += right
            triangle[row][col] = number
            number += 1
    return [number for line in triangle for number in line]
