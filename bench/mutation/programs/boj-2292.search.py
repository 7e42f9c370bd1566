# A binary search for the first ring that ends at n or later
n = int(input())
low, high = 0, n
while low < high:
    ring = (low + high) // 2
    if 3 * ring * (ring + 1) + 1 >= n:
        high = ring
    else:
        low = ring + 1
print(low + 1)
