class Solution(object):
	def spiralOrder(self, matrix):
		"""
		:type matrix: List[List[int]]
		:rtype: List[int]
		"""
		if len(matrix) == 0:
			return []
		first = list(matrix[0])
		rest = list(zip(*matrix[1:]))
		rest.reverse()
		return first + spiralOrder(rest)
