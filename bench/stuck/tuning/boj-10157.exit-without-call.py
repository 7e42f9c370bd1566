import sys

def main():
    C, R = map(int, sys.stdin.readline().split())
    K = int(sys.stdin.readline())
    if K > C * R:
        print(0)
        sys.exit

    x, y = 1, 0
    세로, 가로 = R, C - 1
    방향 = 1
    while True:
        if K <= 세로:
            y += 방향 * K
            break
        y += 방향 * 세로
        K -= 세로
        if K <= 가로:
            x += 방향 * K
            break
        x += 방향 * 가로
        K -= 가로
        세로 -= 1
        가로 -= 1
        방향 *= -1
    print(x, y)

main()
