# @edges
def spiral_order(matrix: list[list[int]]) -> list[int]:
    order = []
    top, bottom = 0, len(matrix) - 1
    left, right = 0, len(matrix[0]) - 1
    while top <= bottom and left <= right:
        # @top
        order += [matrix[top][col] for col in range(left, right + 1)]
        top += 1
        # @right
        order += [matrix[row][right] for row in range(top, bottom + 1)]
        right -= 1
        # @stop
        if top > bottom or left > right:
            break
        # @bottom
        order += [matrix[bottom][col] for col in range(right, left - 1, -1)]
        bottom -= 1
        # @left
        order += [matrix[row][left] for row in range(bottom, top - 1, -1)]
        left += 1
    return order
