class Solution:
  def generateMatrix(self, n: int) -> List[List[int]]:
    res = [[0] * n for _ in range(n)]
    lo, hi = 0, n - 1
    nums = iter(range(1, n * n + 1))
    while lo <= hi:
      for c in range(lo, hi + 1):
        res[lo][c] = next(nums)
      for r in range(lo + 1, hi + 1):
        res[r][hi] = next(nums)
      for c in reversed(range(lo, hi)):
        res[hi][c] = next(nums)
      for r in reversed(range(lo + 1, hi)):
        res[r][lo] = next(nums)
      lo += 1
      hi -= 1
      return res
