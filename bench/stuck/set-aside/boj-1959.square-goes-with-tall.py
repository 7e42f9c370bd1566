m, n = map(int, input().split())

# 꺾는 횟수
if m < n:
    print(2 * (m - 1))
else:
    print(2 * n - 1)

# 끝나는 좌표
if m <= n:
    if m % 2 == 1:
        print(m // 2 + 1, n - m // 2)
    else:
        print(m // 2 + 1, m // 2)
else:
    if n % 2 == 1:
        print(m - n // 2, n // 2 + 1)
    else:
        print(n // 2 + 1, n // 2)
