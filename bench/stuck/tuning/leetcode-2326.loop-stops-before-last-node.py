class Solution:
    def spiralMatrix(self, m: int, n: int, head: Optional[ListNode]) -> List[List[int]]:
        self.grid = [[-1 for _ in range(n)] for _ in range(m)]
        self.m, self.n = m, n
        dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        r = c = 0
        while head.next:
            self.grid[r][c] = head.val
            head = head.next
            if not self.free(r + dirs[0][0], c + dirs[0][1]):
                dirs.append(dirs.pop(0))
            r += dirs[0][0]
            c += dirs[0][1]
        return self.grid

    def free(self, r, c):
        return 0 <= r < self.m and 0 <= c < self.n and self.grid[r][c] == -1
