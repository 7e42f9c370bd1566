# Four edges that move in
class Solution:
    def spiralOrder(self, matrix):
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        order = []
        while top <= bottom and left <= right:
            for col in range(left, right + 1):
                order.append(matrix[top][col])
            for row in range(top + 1, bottom + 1):
                order.append(matrix[row][right])
            if top < bottom and left < right:
                for col in range(right - 1, left - 1, -1):
                    order.append(matrix[bottom][col])
                for row in range(bottom - 1, top, -1):
                    order.append(matrix[row][left])
            top, bottom = top + 1, bottom - 1
            left, right = left + 1, right - 1
        return order
