# Wrap a ring around a smaller spiral
def spiral_matrix(size, first=1):
    if size == 0:
        return []
    if size == 1:
        return [[first]]
    side = size - 1
    matrix = [list(range(first, first + size))]
    for row, inner in enumerate(spiral_matrix(size - 2, first + 4 * side), 1):
        matrix.append([first + 4 * side - row, *inner, first + side + row])
    matrix.append(list(range(first + 3 * side, first + 2 * side - 1, -1)))
    return matrix
