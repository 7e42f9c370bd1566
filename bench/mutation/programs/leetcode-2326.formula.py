# A closed formula for each cell's place in the list
class Solution:
    def spiralMatrix(self, m, n, head):
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values += [-1] * (m * n - len(values))

        def place(row, col):
            ring = min(row, col, m - 1 - row, n - 1 - col)
            height, width = m - 2 * ring, n - 2 * ring
            outside = m * n - height * width
            along = row + col - 2 * ring
            if row == ring or col == n - 1 - ring:
                return outside + along
            return outside + 2 * (height + width - 2) - along

        return [[values[place(row, col)] for col in range(n)] for row in range(m)]
