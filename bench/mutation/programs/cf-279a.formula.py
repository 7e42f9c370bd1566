# A closed formula for each side
x, y = map(int, input().split())
if x > 0 and 1 - x < y <= x:
    print(4 * x - 3)
elif y > 0 and -y <= x < y:
    print(4 * y - 2)
elif x < 0 and x <= y < -x:
    print(-4 * x - 1)
else:
    print(-4 * y)
