M, N = map(int, input().split())
ring = (min(M, N) - 1) // 2
M -= ring * 2
N -= ring * 2
cnt = ring * 4
r = c = ring + 1

if M == 1:
    c += N - 1
elif N = 1:
    cnt += 1
    r += M - 1
elif M == 2:
    cnt += 2
    r += 1
else:
    cnt += 3
    r += 1

print(cnt)
print(r, c)
