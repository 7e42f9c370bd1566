"""``grid`` and ``window``."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _arrays, _core
from ._call import Call

if TYPE_CHECKING:
    from typing import SupportsIndex

    from typing_extensions import Unpack

    from ._types import Integers, Options, Size, SizedOptions


def grid(
    rows: Size,
    cols: SupportsIndex | None = None,
    *,
    fill: SupportsIndex | None = None,
    **options: Unpack[Options],
) -> Integers:
    """The spiral that fills ``rows`` × ``cols``, as an int64 array. ``cols`` defaults to ``rows``.

    A place that is no cell, as above a triangle, holds ``fill``, or else ``start`` − 1.
    ``help(spirale)`` lists the options.

    >>> spirale.grid(3, 4, turn="ccw")
    array([[ 1, 10,  9,  8],
           [ 2, 11, 12,  7],
           [ 3,  4,  5,  6]])
    """
    call = Call(options)
    size = call.size("rows", rows) if cols is None else call.size("the size", (rows, cols))
    return _numbers(call, _core.Region(call.request(rows=size), True, call.lang), fill)


def window(
    r1: SupportsIndex,
    c1: SupportsIndex,
    r2: SupportsIndex,
    c2: SupportsIndex,
    *,
    fill: SupportsIndex | None = None,
    **options: Unpack[SizedOptions],
) -> Integers:
    """The numbers from cell ``(r1, c1)`` to cell ``(r2, c2)``, both included, as an int64 array.

    A place that is no cell, as between hexagons, holds ``fill``, or else ``start`` − 1.
    ``help(spirale)`` lists the options.

    >>> spirale.window(-1, -1, 1, 2)
    array([[ 5,  4,  3, 12],
           [ 6,  1,  2, 11],
           [ 7,  8,  9, 10]])
    """
    call = Call(options)
    corners = call.corners("a row or a column", (r1, c1, r2, c2))
    return _numbers(call, _core.Region(call.request(**corners), False, call.lang), fill)


def _numbers(call: Call, region: _core.Region, fill: SupportsIndex | None) -> Integers:
    blank = None if fill is None else call.integer("fill", fill)
    if blank is not None and blank not in _arrays.INT64:
        raise _arrays.past_int64(call, blank)
    array = _arrays.empty(call, region.size)
    region.write(array, blank)
    return array
