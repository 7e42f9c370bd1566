"""``draw``."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

from . import _core
from ._call import Call, is_sized

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Any, Literal, SupportsIndex

    from typing_extensions import Unpack

    from ._types import File, Size, SizedOptions


class Picture:
    """What ``spirale.draw`` gives. It shows itself in a notebook.

    >>> spirale.draw(grid=3).svg().startswith("<svg")
    True
    """

    def __init__(self, call: Call, picture: _core.Picture) -> None:
        self._call, self._picture = call, picture

    def save(self, path: File) -> None:
        """Writes an ``.svg``, a ``.png`` or an animated ``.gif``, whole or not at all.

        >>> spirale.draw(grid=5, outward=True).save("snail.gif")
        """
        self._picture.save(self._call.file("path", path))

    def png(self) -> bytes:
        """The bytes of a PNG file.

        >>> spirale.draw(grid=3).png()[1:4]
        b'PNG'
        """
        return self._picture.contents("picture.png")

    def svg(self) -> str:
        """The text of an SVG file.

        >>> "Snail" in spirale.draw(grid=3, title="Snail").svg()
        True
        """
        return self._picture.contents("picture.svg").decode()

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        import base64

        try:
            return {"image/png": base64.b64encode(self.png()).decode()}
        except ValueError:
            # Only an SVG takes a title in any script.
            return {"image/svg+xml": self.svg()}


def draw(
    *,
    window: Sequence[SupportsIndex] | None = None,
    grid: Size | None = None,
    mark: File | SupportsIndex | Collection[Any] | None = None,
    route: File | Collection[SupportsIndex] | None = None,
    cell: SupportsIndex | None = None,
    theme: Literal["light", "dark"] | None = None,
    title: str | None = None,
    blank: str | Sequence[SupportsIndex] | None = None,
    no_path: bool = False,
    no_axes: bool = False,
    **options: Unpack[SizedOptions],
) -> Picture:
    """A picture of ``window=(r1, c1, r2, c2)``, or of ``grid=(rows, cols)``.

    ``mark`` is ``"primes"``, ``"squares"``, ``"triangular"``, ``"multiples:N"``, a polynomial such
    as ``"n^2+n+41"``, a number, a ``pathlib.Path`` of numbers, or a list of those. The numbers of
    one list are one mark. ``route`` is numbers, or a file of them, to join with lines. ``cell`` is
    a cell's width in pixels. ``blank`` leaves cells to fill in: ``"all"``, numbers, or a share such
    as ``"40%"``. ``help(spirale)`` lists the other options.

    >>> spirale.draw(window=(-50, -50, 50, 50), mark="primes").save("ulam.png")
    """
    call = Call(options)
    if (window is None) == (grid is None):
        raise TypeError(
            call.either(
                "draw needs one of window=(r1, c1, r2, c2) and grid=(rows, cols)",
                "draw에는 window=(r1, c1, r2, c2)와 grid=(rows, cols) 중 하나만 주어야 합니다",
            )
        )
    marks = _marks(call, mark)
    if isinstance(route, (str, PathLike)):
        call.add_text("route", call.file("route", route))
    elif route is not None:
        # The comma tells even one number from a file's name.
        call.add_text("route", f"{_listed(call, 'route', route)},")
    call.add_integer("cell", cell)
    call.add_text("theme", theme)
    call.add_text("title", title)
    call.add_text("blank", _listed(call, "blank", blank))
    call.add_flag("no_path", no_path)
    call.add_flag("no_axes", no_axes)
    region = call.corners("window", window) if grid is None else {"rows": call.size("grid", grid)}
    request = call.request(mark=marks, **region)
    return Picture(call, _core.Picture(request, grid is not None, call.lang))


def _marks(call: Call, marks: Any) -> list[str]:
    named, numbers = [], []
    for mark in marks if is_sized(marks) and not isinstance(marks, str) else [marks]:
        if isinstance(mark, PathLike):
            named.append("@" + call.file("mark", mark))
        elif mark is None or is_sized(mark):
            named.append(_listed(call, "mark", mark) or "")
        else:
            numbers.append(mark)
    return [mark for mark in [*named, _listed(call, "mark", numbers)] if mark]


def _listed(call: Call, name: str, values: Any) -> str | None:
    if values is None or isinstance(values, str):
        return values
    numbers = values if is_sized(values) else [values]
    return ",".join(str(call.integer(name, number)) for number in numbers)
