class Solution:
    def generateMatrix(self, n: int) -> List[List[int]]:
        res = [[0] * n for _ in range(n)]
        l, r, t, b = 0, n - 1, 0, n - 1
        val = 1
        while l <= r:
            for c in range(l, r + 1):
                res[t][c] = val
                val += 1
            t += 1
            for i in range(t, b + 1):
                res[i][r] = val
                val += 1
            r -= 1
            for c in range(r, l, -1):
                res[b][c] = val
                val += 1
            b -= 1
            for i in range(b, t, -1):
                res[i][l] = val
                val += 1
            l += 1
        return res
