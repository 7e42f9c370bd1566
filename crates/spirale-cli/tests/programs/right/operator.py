# leetcode-54
class Solution:
    def spiralOrder(self, m):
        out=[]
        while m:
            out=add(out,list(m.pop(0))); m=list(zip(*m))[::-1]
        return out
