# List each ring's cells, and read k places further on
class Solution:
    def rotateGrid(self, grid, k):
        rows, cols = len(grid), len(grid[0])
        result = [[0] * cols for _ in range(rows)]
        for ring in range(min(rows, cols) // 2):
            bottom, right = rows - 1 - ring, cols - 1 - ring
            cells = [(ring, col) for col in range(ring, right)]
            cells += [(row, right) for row in range(ring, bottom)]
            cells += [(bottom, col) for col in range(right, ring, -1)]
            cells += [(row, ring) for row in range(bottom, ring, -1)]
            for index, (row, col) in enumerate(cells):
                r, c = cells[(index + k) % len(cells)]
                result[row][col] = grid[r][c]
        return result
