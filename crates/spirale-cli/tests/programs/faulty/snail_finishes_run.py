# boj-15722 | wrong answer | 3 |
n = int(input())
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = time = turn = 0
while time < n:
    for _ in range(turn // 2 + 1):
        x += dx[turn % 4]
        y += dy[turn % 4]
        time += 1
    turn += 1
print(x, y)
