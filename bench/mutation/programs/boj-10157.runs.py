# Shrinking runs, a whole run at a time
width, depth = map(int, input().split())
seat = int(input())
if seat > width * depth:
    print(0)
else:
    x, y = 1, 0
    dx, dy = 0, 1
    run, next_run = depth, width - 1
    while seat > run:
        x += dx * run
        y += dy * run
        seat -= run
        dx, dy = dy, -dx
        run, next_run = next_run, run - 1
    print(x + dx * seat, y + dy * seat)
