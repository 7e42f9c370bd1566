import sys
input = sys.stdin.readline

def get(r, c):
    n = max(abs(r), abs(c))
    last = (2 * n + 1) ** 2
    if r == n:
        return last - (n - c)
    last -= 2 * n
    if c == -n:
        return last - (n - r)
    last -= 2 * n
    if r == -n:
        return last - (c + n)
    last -= 2 * n
    return last - (r + n)

r1, c1, r2, c2 = map(int, input().split())
ans = []
for i in range(r1, r2 + 1):
    ans.append([get(i, j) for j in range(c1, c2 + 1)])

# 자릿수 맞추기
size = len(str(ans[-1][-1]))
for line in ans:
    for v in line:
        print(str(v).rjust(size), end=' ')
    print()
