# Binary search for the number of whole pairs of runs
size, number = map(int, input().split())
while size != 0:
    low, high = 0, size
    while high - low > 1:
        middle = (low + high) // 2
        if middle * (middle + 1) < number:
            low = middle
        else:
            high = middle
    rest = number - 1 - low * (low + 1)
    sign = 1 if low % 2 == 0 else -1
    centre, reach = (size + 1) // 2, (low + 1) // 2
    line = centre + sign * (min(rest, low + 1) - reach)
    column = centre + sign * (reach - max(rest - low - 1, 0))
    print(f"Line = {line}, column = {column}.")
    size, number = map(int, input().split())
