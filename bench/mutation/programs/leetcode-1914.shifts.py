# Shift each ring in place, one cell at a time
class Solution:
    def rotateGrid(self, grid, k):
        top, bottom, left, right = 0, len(grid) - 1, 0, len(grid[0]) - 1
        while top < bottom and left < right:
            for _ in range(k % (2 * (bottom - top + right - left))):
                first = grid[top][left]
                for col in range(left, right):
                    grid[top][col] = grid[top][col + 1]
                for row in range(top, bottom):
                    grid[row][right] = grid[row + 1][right]
                for col in range(right, left, -1):
                    grid[bottom][col] = grid[bottom][col - 1]
                for row in range(bottom, top, -1):
                    grid[row][left] = grid[row - 1][left]
                grid[top + 1][left] = first
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return grid
