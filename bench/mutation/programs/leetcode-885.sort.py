# Sort the cells by ring, then by place in the ring
class Solution:
    def spiralMatrixIII(self, rows, cols, rStart, cStart):
        def place(cell):
            down, right = cell[0] - rStart, cell[1] - cStart
            ring = max(abs(down), abs(right))
            away = 2 * ring + right - down
            return ring, -away if down + right > 0 else away

        cells = [[row, col] for row in range(rows) for col in range(cols)]
        return sorted(cells, key=place)
