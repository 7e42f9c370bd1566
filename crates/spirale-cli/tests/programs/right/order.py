# leetcode-54
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        order = deque()
        while matrix:
            print(matrix)
            order.extend(matrix.pop(0))
            matrix = list(zip(*matrix))[::-1]
        return list(order)


print(Solution().spiralOrder([[1, 2], [3, 4]]))
