# Walls, turning the step by a swap
class Solution:
    def spiralMatrix(self, m, n, head):
        grid = [[-1] * n for _ in range(m)]
        row, col = 0, 0
        down, right = 0, 1
        while head:
            grid[row][col] = head.val
            head = head.next
            inside = 0 <= row + down < m and 0 <= col + right < n
            if not inside or grid[row + down][col + right] != -1:
                down, right = right, -down
            row += down
            col += right
        return grid
