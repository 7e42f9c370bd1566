# leetcode-2326
class Solution:
    def spiralMatrix(self, m: int, n: int, head: Optional[ListNode]) -> List[List[int]]:
        rows = [[-1] * n for _ in range(m)]
        r, c, dr, dc = 0, 0, 0, 1
        while head:
            rows[r][c], head = head.val, head.next
            if not (0 <= r + dr < m and 0 <= c + dc < n) or rows[r + dr][c + dc] != -1:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return rows
