n = int(input("정사각형의 크기를 입력하세요: "))
square = [[0] * n for i in range(n)]

top, bottom = 0, n - 1
left, right = 0, n - 1
number = 0

while top <= bottom:
    # 오른쪽으로
    for c in range(left, right + 1):
        number = number + 1
        square[top][c] = number
    top = top + 1
    # 아래로
    for r in range(top, bottom + 1):
        number = number + 1
        square[r][right] = number
    right = right - 1
    # 왼쪽으로
    for c in range(right, left - 1, -1):
        number = number + 1
        square[bottom][c] = number
    bottom = bottom - 1
    # 위로
    for r in range(bottom, top - 1, -1):
        number = number + 1
        square[r][left] = number
    left = left + 1

for r in range(n):
    print(square[r])
