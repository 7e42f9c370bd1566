"""Dense inputs for the problems that ask about one number or one cell at a time."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import isqrt
from random import Random

from draws import Inputs, spread

# The sums of Spiral Memory's second part, up to its limit.
SUMS = """1 2 4 5 10 11 23 25 26 54 57 59 122 133 142 147 304 330 351 362 747 806 880 931 957 1968
2105 2275 2391 2450 5022 5336 5733 6155 6444 6591 13486 14267 15252 16295 17008 17370 35487 37402
39835 42452 45220 47108 48065 98098 103128 109476 116247 123363 128204 130654 266330 279138 295229
312453 330785 349975 363010 369601 752688 787032 830037 875851 924406 975079"""


def near(rng: Random, number: int, most: int) -> int:
    return max(1, min(number + rng.randint(-2, 2), most))


def lines(items: Iterable[object]) -> str:
    return "".join(f"{item}\n" for item in items)


def batched(rng: Random, queries: Iterable[object]) -> Iterator[list[object]]:
    """Each query once, shuffled, from one to four at a time."""
    rest = list(queries)
    rng.shuffle(rest)
    while rest:
        yield [rest.pop() for _ in range(min(rng.randint(1, 4), len(rest)))]


def square_numbers(rng: Random, most: int, count: int) -> Iterator[int]:
    """Anywhere, or around a square, or around a quarter of the way to the next."""
    yield most
    for _ in range(count):
        root = spread(rng, isqrt(most))
        landmark = root * root + root * rng.randrange(4) // 2
        yield rng.choice((spread(rng, most), near(rng, landmark, most)))


def hex_numbers(rng: Random, most: int, count: int) -> Iterator[int]:
    """Anywhere, or around the end of a ring, or around any of its corners."""
    yield most
    for _ in range(count):
        ring = spread(rng, isqrt(most // 3))
        corner = 3 * ring * (ring + 1) + 1 - ring * rng.choice((0, rng.randrange(6)))
        yield rng.choice((spread(rng, most), near(rng, corner, most)))


def rooms(rng: Random) -> Inputs:
    return (f"{n}\n" for n in [*range(1, 2000), *hex_numbers(rng, 10**9, 3000)])


def corner_cells(rng: Random) -> Inputs:
    cells = [*product(range(1, 41), repeat=2), *product((1, 2, 10**9 - 1, 10**9), repeat=2)]
    for _ in range(3000):
        row = spread(rng, 10**9)
        col = rng.choice((spread(rng, 10**9), near(rng, row, 10**9)))
        cells += [(row, col), (col, row)]
    for batch in batched(rng, (f"{row} {col}" for row, col in cells)):
        yield lines([len(batch), *batch])


def ant_times(rng: Random) -> Inputs:
    times = [*range(1, 2000), *square_numbers(rng, 2 * 10**9, 6000)]
    return (lines([*batch, 0]) for batch in batched(rng, times))


def odd_sides(rng: Random) -> Inputs:
    sides = [*range(1, 2000, 2), 10**18 - 1]
    sides += [spread(rng, 10**9) * spread(rng, 10**9 - 1) | 1 for _ in range(4000)]
    # Around multiples of the modulus.
    sides += [near(rng, spread(rng, 10**8) * (10**9 + 7), 10**18 - 1) | 1 for _ in range(500)]
    return (lines([len(batch), *batch]) for batch in batched(rng, sides))


def memory_squares(rng: Random) -> Inputs:
    return (f"{n}\n" for n in [*range(1, 2000), *square_numbers(rng, 10**6, 3000)])


def memory_sums(rng: Random) -> Inputs:
    limits = [*range(1, 1000), 10**6, *(spread(rng, 10**6) for _ in range(1000))]
    limits += [max(1, int(value) + away) for value in SUMS.split() for away in (-1, 0, 1)]
    return (f"{limit}\n" for limit in limits)


def square_cells(rng: Random) -> Inputs:
    for n in range(1, 16):
        yield from (f"{n} {i} {j}\n" for i, j in product(range(1, n + 1), repeat=2))
    for n in (29_999, 30_000):
        marks = (1, 2, n // 2, n // 2 + 1, n)
        yield from (f"{n} {i} {j}\n" for i, j in product(marks, repeat=2))
    for _ in range(1500):
        n = spread(rng, 30_000)
        i = rng.randint(1, n)
        j = rng.choice((rng.randint(1, n), near(rng, i, n), near(rng, n + 1 - i, n)))
        yield f"{n} {i} {j}\n"


def bee_cells(rng: Random) -> Inputs:
    # Small numbers stay together, since a program may walk as far as the largest.
    for numbers in (range(1, 2000), hex_numbers(rng, 99_999, 600)):
        yield from map(lines, batched(rng, numbers))
