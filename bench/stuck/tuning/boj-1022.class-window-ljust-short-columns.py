class Vortex:
    def __init__(self, r1, c1, r2, c2):
        self.rows = range(r1, r2 + 1)
        self.cols = range(c1, c2)

    def number(self, r, c):
        n = max(abs(r), abs(c))
        inner = (2 * n - 1) ** 2
        if r == n:      # 아래
            return inner + 7 * n + c if n > 0 else 1
        elif c == -n:   # 왼쪽
            return inner + 5 * n + r
        elif r == -n:   # 위
            return inner + 3 * n - c
        else:           # 오른쪽
            return inner + n - r

    def show(self):
        size = 0
        for r in self.rows:
            for c in self.cols:
                size = max(size, len(str(self.number(r, c))))
        for r in self.rows:
            words = []
            for c in self.cols:
                words.append(str(self.number(r, c)).ljust(size))
            print(" ".join(words))


if __name__ == "__main__":
    Vortex(*map(int, input().split())).show()
