# leetcode-885 | wrong answer | 2 1 0 0 |
class Solution:
    def spiralMatrixIII(self, rows: int, cols: int, rStart: int, cStart: int) -> List[List[int]]:
        res = [[rStart, cStart]]
        r, c, dr, dc, turn = rStart, cStart, 0, 1, 0
        while len(res) < rows * cols:
            for _ in range(turn // 2 + 1):
                r += dr
                c += dc
                if r < rows and c < cols:
                    res.append([r, c])
            dr, dc = dc, -dr
            turn += 1
        return res
