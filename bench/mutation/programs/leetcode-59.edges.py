# Four edges that move in
class Solution:
    def generateMatrix(self, n):
        grid = [[0] * n for _ in range(n)]
        top, bottom, left, right = 0, n - 1, 0, n - 1
        numbers = iter(range(1, n * n + 1))
        while top <= bottom:
            for col in range(left, right + 1):
                grid[top][col] = next(numbers)
            top += 1
            for row in range(top, bottom + 1):
                grid[row][right] = next(numbers)
            right -= 1
            for col in range(right, left - 1, -1):
                grid[bottom][col] = next(numbers)
            bottom -= 1
            for row in range(bottom, top - 1, -1):
                grid[row][left] = next(numbers)
            left += 1
        return grid
