class Solution:
    def spiralMatrix(self, m: int, n: int, head: Optional[ListNode]) -> List[List[int]]:
        grid = [[-1] * n for _ in range(m)]
        i = j = 0
        di, dj = 0, 1
        while head.next:
            grid[i][j] = head.val
            if not (0 <= i + di < m and 0 <= j + dj < n and grid[i + di][j + dj] == -1):
                di, dj = dj, -di
            i += di
            j += dj
            head = head.next
        return grid
