"""Rays, sets of marks, routes, and the walks for scans."""

from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import spirale


@pytest.mark.parametrize(
    ("options", "row"),
    [
        # The row above the centre, as Math::PlanePath has it.
        ({"shape": "pyramid"}, [33, 14, 3, 12, 29]),
        ({"shape": "pentagon"}, [24, 11, 3, 9, 20]),
        ({"shape": "heptagon"}, [15, 4, 3, 11, 26]),
        ({"shape": "octagram"}, [9, 8, 6, 4, 3]),
        ({"shape": "anvil"}, [5, 4, 3, 2, 13]),
        ({"shape": "triangle"}, [0, 5, 0, 3, 0]),
        ({"wider": 2}, [9, 8, 7, 6, 5]),
    ],
)
def test_the_other_shapes_give_arrays(options, row):
    assert spirale.window(-1, -2, -1, 2, **options).tolist() == [row]
    assert spirale.find(row[3], **options) == (-1, 1)


def test_a_quadratic_is_exact():
    half = Fraction(5, 2)
    assert spirale.ray(0, 0, 1, 1, shape="pentagon").quadratic == (half, half, 1)
    assert spirale.ray(10**16, 10**16, 1, 1, count=1).numbers == [(2 * 10**16 + 1) ** 2]
    assert spirale.ray(0, 0, 0, 1, shape="corner").quadratic is None
    with pytest.raises(ValueError, match="goes nowhere"):
        spirale.ray(0, 0, 0, 0)


def test_nearest_is_a_sorted_disc():
    disc = [(row, col) for row, col in spirale.path(rings=(0, 9)) if row**2 + col**2 <= 81]
    disc.sort(key=lambda cell: cell[0] ** 2 + cell[1] ** 2)
    assert list(spirale.path(nearest=True, radius=9)) == disc
    assert list(zip(*spirale.path(nearest=True, radius=9).arrays())) == disc


def test_numbers_in_any_container_are_one_mark_or_a_route():
    Path("squares").write_text("1 4 9 16 25")
    squares = np.arange(1, 6) ** 2
    marks = [squares, set(squares), [list(squares)], "n^2", Path("squares"), "squares"]
    assert len({spirale.draw(grid=5, mark=mark, cell=1).png() for mark in marks}) == 1
    routes = [squares, list(squares), "squares", Path("squares")]
    assert len({spirale.draw(grid=5, route=route).svg() for route in routes}) == 1
    assert spirale.draw(grid=5, route=squares).svg().count('stroke="') == 4
