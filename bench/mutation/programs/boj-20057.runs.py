# Growing runs, with the shares given as (ahead, aside, percent)
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7)]
SHARES += [(0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]


def drop(row, col, amount):
    if 0 <= row < n and 0 <= col < n:
        grid[row][col] += amount
        return 0
    return amount


n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
row = col = n // 2
down, right, lost = 0, -1, 0
for run in range(2 * n - 1):
    for _ in range(min(run // 2 + 1, n - 1)):
        row += down
        col += right
        sand = rest = grid[row][col]
        grid[row][col] = 0
        for ahead, aside, percent in SHARES:
            part = sand * percent // 100
            rest -= part
            lost += drop(row + ahead * down + aside * right, col + ahead * right - aside * down, part)
        lost += drop(row + down, col + right, rest)
    down, right = -right, down
print(lost)
