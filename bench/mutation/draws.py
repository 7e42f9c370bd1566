"""What the makers of dense inputs share."""

from collections.abc import Callable, Iterator
from random import Random

Inputs = Iterator[str]


def spread(rng: Random, most: int) -> int:
    """From 1 to `most`, with every number of digits as likely."""
    return int((most + 1) ** rng.random())


def every(least: int, most: int, step: int = 1) -> Callable[[Random], Inputs]:
    return lambda _: (f"{n}\n" for n in range(least, most + 1, step))
