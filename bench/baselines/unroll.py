"""The baseline for tables: the csv module and a plain spiral loop."""

import csv
import sys

with open(sys.argv[1], newline="", encoding="utf-8") as file:
    table: list[list[str]] = list(csv.reader(file))
values: list[str] = []
top, bottom, left, right = 0, len(table) - 1, 0, len(table[0]) - 1
while top <= bottom and left <= right:
    for col in range(left, right + 1):
        values.append(table[top][col])
    for row in range(top + 1, bottom + 1):
        values.append(table[row][right])
    if top < bottom and left < right:
        for col in range(right - 1, left - 1, -1):
            values.append(table[bottom][col])
        for row in range(bottom - 1, top, -1):
            values.append(table[row][left])
    top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
sys.stdout.write("\n".join(values) + "\n")
