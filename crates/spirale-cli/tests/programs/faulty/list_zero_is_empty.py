# leetcode-2326 | wrong answer | 3 3 [0,0,0,0,0,0,0,0,0] | cell-unfilled
class Solution:
    def spiralMatrix(self, m: int, n: int, head: Optional[ListNode]) -> List[List[int]]:
        grid = [[-1] * n for _ in range(m)]
        r, c, dr, dc = 0, 0, 0, 1
        while head:
            grid[r][c] = head.val
            head = head.next
            nr, nc = r + dr, c + dc
            if not (0 <= nr < m and 0 <= nc < n) or grid[nr][nc] > 0:
                dr, dc = dc, -dr
            r += dr
            c += dc
        return grid
