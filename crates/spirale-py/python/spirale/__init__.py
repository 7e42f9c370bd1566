"""Number spirals: 1, 2, 3, … wound on a grid.

>>> import spirale
>>> spirale.at(-3, 0)
34
>>> spirale.find(34)
(-3, 0)

Rows grow down and columns grow right. Every function takes these keywords, which are the options
of the ``spirale`` command:

=============  ================================================================================
``size``       ``5`` or ``(3, 4)`` makes the spiral a grid; without it, the spiral is endless
``shape``      ``"square"``, ``"diamond"``, ``"hex"``, ``"triangle"``, ``"corner"``,
               ``"pyramid"``, ``"pentagon"``, ``"heptagon"``, ``"octagram"`` or ``"anvil"``
``turn``       ``"cw"`` or ``"ccw"``
``start``      the first number, which is 1 by default
``first``      endless: the first step, ``"right"``, ``"down"``, ``"left"`` or ``"up"``
``centre``     endless: the ``(row, col)`` where it starts; also ``center``
``wider``      endless square: winds round a bar, so that its rings are this much wider
``corner``     grid: where its outer end is, such as ``"top-left"``
``outward``    grid: ``True`` counts from the middle out
``one_based``  grid: ``True`` counts rows and columns from 1
``lang``       ``"en"`` or ``"ko"``; by default, that of the locale
=============  ================================================================================

NumPy is needed only for arrays. In Jupyter, ``%%spirale check PROBLEM`` judges a cell.
"""

from . import _core
from ._check import Report, check
from ._draw import Picture, draw
from ._explain import Lesson, explain
from ._lookup import at, find
from ._magic import load_ipython_extension, register_if_in_ipython
from ._path import Path, path
from ._ray import Ray, ray
from ._region import grid, window
from ._table import roll, unroll

__all__ = [
    "Lesson",
    "Path",
    "Picture",
    "Ray",
    "Report",
    "at",
    "check",
    "draw",
    "explain",
    "find",
    "grid",
    "load_ipython_extension",
    "path",
    "ray",
    "roll",
    "unroll",
    "window",
]
__version__: str = _core.VERSION

register_if_in_ipython()
del register_if_in_ipython
