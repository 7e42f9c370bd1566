# A set of free cells, and complex numbers for the turns
n, m = map(int, input().split())
free = {complex(col, row) for row in range(n) for col in range(m)}
numbers = {}
here, step = complex(m - 1, n - 1), -1
while free:
    numbers[here] = len(free)
    free.remove(here)
    if here + step not in free:
        step *= 1j
    here += step
for row in range(n):
    print(*[numbers[complex(col, row)] for col in range(m)])
