"""``ray``."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from . import _core
from ._call import Call

if TYPE_CHECKING:
    from fractions import Fraction
    from typing import Any, SupportsIndex

    from typing_extensions import Unpack

    from ._types import Options


class Ray:
    """What ``spirale.ray`` gives. Printed, it reads as the command's output.

    >>> print(spirale.ray(0, 0, 0, 1, count=6, lang="en"))
    1 2 11 28 53 86
    formula: 4k² − 3k + 1, from k = 0 at (0, 0)
    primes: 3 of 6, or 50.0%; by chance, 36.6%
    """

    def __init__(self, data: str, text: str) -> None:
        self._data, self._text = data, text

    def __repr__(self) -> str:
        return self._text.rstrip()

    @property
    def numbers(self) -> list[int]:
        """The numbers along the line.

        >>> spirale.ray(0, 0, 1, 1, count=4).numbers
        [1, 9, 25, 49]
        """
        return list(self.data["numbers"])

    @property
    def quadratic(self) -> tuple[int | Fraction, ...] | None:
        """``(a, b, c)`` of ak² + bk + c, exactly. ``None`` if even and odd k follow two.

        >>> spirale.ray(0, 0, 0, 1).quadratic
        (4, -3, 1)
        """
        # At the top, it would slow every start of the command.
        from fractions import Fraction

        terms = json.loads(self._data, parse_float=Fraction)["quadratic"]
        return None if terms is None else tuple(terms)

    @property
    def data(self) -> dict[str, Any]:
        """The command's JSON, with the step ``from`` which the quadratic holds, and the primes.

        >>> spirale.ray(0, 0, 0, 1, count=6).data["primes"]
        3
        """
        return dict(json.loads(self._data))


def ray(
    row: SupportsIndex,
    col: SupportsIndex,
    drow: SupportsIndex,
    dcol: SupportsIndex,
    *,
    count: SupportsIndex | None = None,
    **options: Unpack[Options],
) -> Ray:
    """The numbers at ``(row + k × drow, col + k × dcol)``, their formula, and their primes.

    It lists 20 unless ``count`` is given. ``help(spirale)`` lists the other options.

    >>> spirale.ray(0, 0, -1, 1, count=4, start=41).numbers
    [41, 43, 53, 71]
    """
    call = Call(options)
    call.add_integer("count", count)
    line = {"row": row, "col": col, "drow": drow, "dcol": dcol}
    numbers = {name: str(call.integer(name, value)) for name, value in line.items()}
    return Ray(*_core.ray(call.request(**numbers), call.lang))
