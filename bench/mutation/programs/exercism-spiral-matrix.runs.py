# Shrinking runs
def spiral_matrix(size):
    matrix = [[0] * size for _ in range(size)]
    row, col, down, right = 0, -1, 0, 1
    number = 1
    for run in range(2 * size - 1):
        for _ in range(size - (run + 1) // 2):
            row += down
            col += right
            matrix[row][col] = number
            number += 1
        down, right = right, -down
    return matrix
