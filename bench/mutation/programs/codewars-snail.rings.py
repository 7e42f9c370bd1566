# Ring by ring, and the centre last
def snail(array):
    n = len(array[0])
    order = []
    for low in range(n // 2):
        high = n - 1 - low
        order += [array[low][col] for col in range(low, high)]
        order += [array[row][high] for row in range(low, high)]
        order += [array[high][col] for col in range(high, low, -1)]
        order += [array[row][low] for row in range(high, low, -1)]
    if n % 2 == 1:
        order.append(array[n // 2][n // 2])
    return order
