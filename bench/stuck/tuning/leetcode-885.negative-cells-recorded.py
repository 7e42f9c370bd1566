class Solution:
    def spiralMatrixIII(self, rows: int, cols: int, rStart: int, cStart: int) -> List[List[int]]:
        path = [[rStart, cStart]]
        r, c = rStart, cStart
        steps = 0
        while len(path) < rows * cols:
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if dr == 0:
                    steps += 1
                for _ in range(steps):
                    r += dr
                    c += dc
                    if r < rows and c < cols:
                        path.append([r, c])
        return path
