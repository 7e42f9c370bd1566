# Ring peeling in one flat list
def solution(n):
    cells = [0] * (n * (n + 1) // 2)
    first = 1
    for ring, side in enumerate(range(n, 0, -3)):
        top = 2 * ring
        for depth in range(side):
            start = (top + depth) * (top + depth + 1) // 2 + ring
            if depth == side - 1:
                cells[start:start + side] = range(first + depth, first + depth + side)
            else:
                cells[start + depth] = first + 3 * (side - 1) - depth
                cells[start] = first + depth
        first += 3 * (side - 1)
    return cells
