# A closed formula per cell
def number_at(row, col):
    ring = max(abs(row), abs(col))
    corner = 4 * ring * ring + 1
    away = 2 * ring - row - col
    return corner + away if row >= col else corner - away


n = int(input())
target = int(input())
half = n // 2
for row in range(n):
    line = [number_at(row - half, col - half) for col in range(n)]
    print(" ".join(map(str, line)))
    if target in line:
        found = (row + 1, line.index(target) + 1)
print(*found)
