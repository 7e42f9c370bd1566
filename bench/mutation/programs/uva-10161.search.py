# A binary search for the layer, then the distance from the diagonal
n = int(input())
while n != 0:
    low, high = 1, 50000
    while low < high:
        middle = (low + high) // 2
        if middle * middle < n:
            low = middle + 1
        else:
            high = middle
    away = n - (low * low - low + 1)
    if low % 2 == 1:
        away = -away
    print(low + min(away, 0), low - max(away, 0))
    n = int(input())
