# Pop the four sides off the matrix
class Solution:
    def spirallyTraverse(self, mat):
        order = []
        while mat and mat[0]:
            order += mat.pop(0)
            order += [row.pop() for row in mat]
            if mat and mat[0]:
                order += reversed(mat.pop())
                order += [row.pop(0) for row in reversed(mat)]
        return order
