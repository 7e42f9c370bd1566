# boj-10157
import sys


def main():
    cols, rows, k = map(int, sys.stdin.read().split())
    print("debug", cols, rows, file=sys.stderr)
    if k > cols * rows:
        print(0)
        exit()
    x, y, dx, dy, runs = 1, 0, 0, 1, [rows, cols - 1]
    while k > runs[0]:
        x, y, k = x + dx * runs[0], y + dy * runs[0], k - runs[0]
        dx, dy, runs = dy, -dx, [runs[1], runs[0] - 1]
    sys.stdout.write(f"{x + dx * k} {y + dy * k}")


if __name__ == "__main__":
    main()
