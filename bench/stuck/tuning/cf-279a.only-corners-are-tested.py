tx, ty = map(int, input().split())
x, y = 0, 0
turns = 0
moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]

if tx == 0 and ty == 0:
    print(0)
else:
    while True:
        length = turns // 2 + 1
        x += moves[turns % 4][0] * length
        y += moves[turns % 4][1] * length
        if x == tx and y == ty:
            break
        turns += 1
    print(turns)
