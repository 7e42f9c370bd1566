# Growing runs, keeping the cells inside
class Solution:
    def spiralMatrixIII(self, rows, cols, rStart, cStart):
        row, col = rStart, cStart
        down, right = 0, 1
        cells = []
        run = 0
        while len(cells) < rows * cols:
            for _ in range(run // 2 + 1):
                if 0 <= row < rows and 0 <= col < cols:
                    cells.append([row, col])
                row += down
                col += right
            down, right = right, -down
            run += 1
        return cells
