# swea-1954 | wrong answer | 2 1 1 |
for t in range(1, int(input()) + 1):
    n = int(input())
    rows = [[0] * n for _ in range(n)]
    r, c, dr, dc = 0, 0, 0, 1
    for number in range(1, n * n + 1):
        rows[r][c] = number
        if not (0 <= r + dr < n and 0 <= c + dc < n) or rows[r + dr][c + dc]:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    print(f"#{n}")
    for row in rows:
        print(*row)
