"""Walkers that know no formula, and learners' programs."""

import itertools

SNAIL = """\
n = int(input())
grid = [[0] * n for _ in range(n)]
r, c, dr, dc = 0, 0, 0, 1
for number in range(1, n * n + 1):
    grid[r][c] = number
    if not (0 <= r + dr < n and 0 <= c + dc < n) or grid[r + dr][c + dc]:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
for row in grid:
    print(*row)
"""
# Its line 6 never asks whether the next cell is filled.
OVERWRITING_SNAIL = SNAIL.replace(" or grid[r + dr][c + dc]", "")

GENERATE_MATRIX = """\
class Solution:
    def generateMatrix(self, n):
        rows, low = [], n * n + 1
        while low > 1:
            low, high = low - max(len(rows), 1), low
            rows = [list(range(low, high))] + [list(row) for row in zip(*rows[::-1])]
        return rows
"""


def inward(rows, cols):
    left, (row, col), (down, right) = (
        set(itertools.product(range(rows), range(cols))),
        (0, 0),
        (0, 1),
    )
    while left:
        yield row, col
        left.remove((row, col))
        if (row + down, col + right) not in left:
            down, right = right, -down
        row, col = row + down, col + right


def endless():
    row, col, down, right = 0, 0, 0, 1
    for run in itertools.count(2):
        for _ in range(run // 2):
            yield row, col
            row, col = row + down, col + right
        down, right = -right, down
