# The top row, then the snail of the rest once it is rotated
def snail(array):
    if not array:
        return []
    return list(array[0]) + snail(list(zip(*array[1:]))[::-1])
