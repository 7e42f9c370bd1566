# Peel the top row, then rotate the rest
class Solution:
    def spiralOrder(self, matrix):
        order = []
        while matrix:
            order.extend(matrix[0])
            columns = list(zip(*matrix[1:]))
            matrix = columns[::-1]
        return order
