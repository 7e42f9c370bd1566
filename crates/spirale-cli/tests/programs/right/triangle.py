# programmers-68645
def solution(n):
    rows = [[0] * (i + 1) for i in range(n)]
    r, c, number = -1, 0, 0
    for run in range(n):
        dr, dc = [(1, 0), (0, 1), (-1, -1)][run % 3]
        for _ in range(n - run):
            r, c, number = r + dr, c + dc, number + 1
            rows[r][c] = number
    return [value for row in rows for value in row]


if __name__ == "__main__":
    print(solution(int(input())))
