n = int(input())
a = [[0 for _ in range(n)] for _ in range(n)]
lo = 0
hi = n - 1
cnt = 1
while cnt <= n * n:
    for j in range(lo, hi):
        a[lo][j] = cnt
        cnt += 1
    for i in range(lo, hi):
        a[i][hi] = cnt
        cnt += 1
    for j in range(hi, lo, -1):
        a[hi][j] = cnt
        cnt += 1
    for i in range(hi, lo, -1):
        a[i][lo] = cnt
        cnt += 1
    if hi - lo > 1:
        lo += 1
        hi -= 1

for r in a:
    print(*r)
