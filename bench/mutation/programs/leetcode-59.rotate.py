# From the inside out: rotate, then add a top row
class Solution:
    def generateMatrix(self, n):
        low = n * n
        grid = [[low]]
        while low > 1:
            low, high = low - len(grid), low
            rotated = [list(line) for line in zip(*grid[::-1])]
            grid = [list(range(low, high))] + rotated
        return grid
