# Ring peeling, then the side of the last ring
width, depth = map(int, input().split())
steps = int(input()) - 1
if steps >= width * depth:
    print(0)
else:
    low, right, top = 1, width, depth
    across, up = width - 1, depth - 1
    while min(across, up) > 1 and steps >= 2 * (across + up):
        steps -= 2 * (across + up)
        low, right, top = low + 1, right - 1, top - 1
        across, up = across - 2, up - 2
    if steps <= up:
        print(low, low + steps)
    elif steps <= up + across:
        print(low + steps - up, top)
    elif steps <= 2 * up + across:
        print(right, top - (steps - up - across))
    else:
        print(right - (steps - 2 * up - across), low)
