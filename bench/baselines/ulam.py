"""The baseline for Ulam's spiral: a NumPy sieve, the closed form, and Pillow."""

import sys

import numpy as np
from PIL import Image

reach: int = int(sys.argv[1])
side: int = 2 * reach + 1
is_prime = np.ones(side * side + 1, dtype=bool)
is_prime[:2] = False
for factor in range(2, side + 1):
    if is_prime[factor]:
        is_prime[factor * factor :: factor] = False
row = np.arange(-reach, reach + 1, dtype=np.int32)[:, None]
col = row.T
across = 2 * np.maximum(np.abs(row), np.abs(col))
steps = across + row + col
Image.fromarray(is_prime[across * across + 1 + np.where(col > row, -steps, steps)]).save(
    sys.argv[2]
)
