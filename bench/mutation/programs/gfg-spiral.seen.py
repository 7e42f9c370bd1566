# Walk, and turn at a wall or a cell already seen
class Solution:
    def spirallyTraverse(self, mat):
        rows, cols = len(mat), len(mat[0])
        seen = [[False] * cols for _ in range(rows)]
        row, col, down, right = 0, 0, 0, 1
        order = []
        for _ in range(rows * cols):
            order.append(mat[row][col])
            seen[row][col] = True
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols) or seen[r][c]:
                down, right = right, -down
            row += down
            col += right
        return order
