"""Names for the annotations. Only a type checker imports this."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypedDict, Union

import numpy as np

Integers = np.ndarray[Any, np.dtype[np.int64]]
File = Union[str, "PathLike[str]"]
Size = Union[SupportsIndex, Sequence[SupportsIndex], str]


class Options(TypedDict, total=False):
    """The keywords that choose a spiral, but for its size."""

    shape: str
    turn: Literal["cw", "ccw"]
    start: SupportsIndex
    first: Literal["right", "down", "left", "up"]
    wider: SupportsIndex
    centre: Sequence[SupportsIndex]
    center: Sequence[SupportsIndex]
    corner: Literal["top-left", "top-right", "bottom-right", "bottom-left"]
    outward: bool
    inward: bool
    one_based: bool
    zero_based: bool
    lang: Literal["en", "ko"]


class SizedOptions(Options, total=False):
    size: Size
