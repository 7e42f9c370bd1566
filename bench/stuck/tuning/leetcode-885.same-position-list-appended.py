class Solution:
    def spiralMatrixIII(self, rows, cols, rStart, cStart):
        pos = [rStart, cStart]
        ans = [[rStart, cStart]]
        moves = {0: (0, 1), 1: (1, 0), 2: (0, -1), 3: (-1, 0)}
        leg = 0
        while len(ans) < rows * cols:
            a, b = moves[leg % 4]
            for _ in range(leg // 2 + 1):
                pos[0] += a
                pos[1] += b
                if pos[0] in range(rows) and pos[1] in range(cols):
                    ans.append(pos)
            leg += 1
        return ans
