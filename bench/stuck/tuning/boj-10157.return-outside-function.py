w, h = map(int, input().split())
k = int(input())
if k > w * h:
    print(0)
    return

x, y = 1, 0
s = 1
while k:
    go = min(h, k)
    y += s * go
    k -= go
    w -= 1
    go = min(w, k)
    x += s * go
    k -= go
    h -= 1
    s = -s
print(x, y)
