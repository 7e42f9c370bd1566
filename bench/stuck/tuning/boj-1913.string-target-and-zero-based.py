size = int(input())
want = input()

board = []
for i in range(size):
    board.append([0] * size)

row = 0
col = 0
way = 'down'
for number in range(size * size, 0, -1):
    board[row][col] = number
    if way == 'down':
        row += 1
        if row == size - 1 or board[row + 1][col] != 0:
            way = 'right'
    elif way == 'right':
        col += 1
        if col == size - 1 or board[row][col + 1] != 0:
            way = 'up'
    elif way == 'up':
        row -= 1
        if row == 0 or board[row - 1][col] != 0:
            way = 'left'
    else:
        col -= 1
        if board[row][col - 1] != 0:
            way = 'down'

answer_row = 0
answer_col = 0
for i in range(size):
    print(*board[i])
    for j in range(size):
        if board[i][j] == want:
            answer_row = i
            answer_col = j
print(answer_row, answer_col)
