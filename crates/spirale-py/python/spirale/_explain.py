"""``explain``."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _core
from ._call import Call
from ._shown import framed

if TYPE_CHECKING:
    from typing import Any, SupportsIndex

    from typing_extensions import Unpack

    from ._types import File, SizedOptions

QUESTIONS = {"at": "row, col", "find": "number", "window": "r1, c1, r2, c2", "grid": "rows, cols"}


class Lesson:
    """What ``spirale.explain`` gives. It prints as text, and shows as a page in a notebook.

    ``text`` and ``html`` hold those two. ``code`` is the source alone, or ``None``.

    >>> spirale.explain("find", 34).text.splitlines()[0]
    'Which cell holds 34?'
    """

    def __init__(self, call: Call, request: str) -> None:
        self._call, self._request = call, request
        lesson = _core.Lesson(request, call.lang)
        self._json = lesson.json
        self.text: str = lesson.text
        self.html: str = lesson.html
        self.code: str | None = lesson.source

    @property
    def data(self) -> dict[str, Any]:
        """The steps, with the keys of ``--format json``.

        >>> len(spirale.explain("at", -3, 0).data["steps"])
        5
        """
        import json

        data: dict[str, Any] = json.loads(self._json)
        return data

    def save(self, path: File, *, force: bool = False) -> None:
        """Writes what the name asks for: text, ``.html``, ``.json``, or a source such as ``.py``.

        Only ``force`` replaces a source that holds something else.

        >>> spirale.explain("jungol-1707").save("lesson.html")
        """
        call = self._call
        _core.save_lesson(self._request, call.file("path", path), bool(force), call.lang)

    def __repr__(self) -> str:
        return self.text.rstrip("\n")

    def _repr_html_(self) -> str:
        return framed(self.html, self.text.partition("\n")[0], 720)


def explain(
    topic: File | int,
    *numbers: SupportsIndex,
    code: str | None = None,
    method: str | None = None,
    input: File | int | None = None,
    **options: Unpack[SizedOptions],
) -> Lesson:
    """Teaches a problem, such as ``"boj-1913"`` or a ``.toml`` file, or answers one question.

    The questions are ``"at", row, col``; ``"find", number``; ``"window", r1, c1, r2, c2``; and
    ``"grid", rows, cols``. ``code`` adds the method in ``"python"``, ``"c"``, ``"cpp"``, ``"java"``
    or ``"javascript"``. ``help(spirale)`` lists the other options.

    >>> lesson = spirale.explain("boj-1913", code="python")
    >>> "input()" in lesson.code
    True
    >>> print(spirale.explain("at", -3, 0))
    Which number is in (-3, 0)?
    ...
    """
    call = Call(options)
    call.add_text("code", code)
    call.add_text("method", method)
    call.add_input(input)
    name = call.file("topic", str(topic) if isinstance(topic, int) else topic)
    wanted = QUESTIONS[name].count(",") + 1 if name in QUESTIONS else 0
    if len(numbers) != wanted and (name, len(numbers)) != ("grid", 1):
        form = f"explain({name!r}, {QUESTIONS[name]})" if wanted else f"explain({name!r})"
        raise TypeError(
            call.either(
                f"{name} takes {wanted} numbers, and has {len(numbers)}\n  write {form}",
                f"{name} 뒤에는 수가 {wanted}개 오는데, {len(numbers)}개를 주었습니다\n"
                f"  이렇게 적으세요: {form}",
            )
        )
    if name not in QUESTIONS:
        return Lesson(call, call.request(topic="problem", problem=name))
    for keyword in {"input", "method"} - ({"method"} if name == "grid" else set()):
        if keyword in call.settings:
            raise call.bad_value(
                f"{keyword} does not apply to {name}\n  drop it",
                f"{name}에는 쓸 수 없는 키워드입니다: {keyword}\n  이 키워드를 빼세요",
            )
    values = zip(QUESTIONS[name].split(", "), call.integers(name, numbers, len(numbers)))
    return Lesson(call, call.request(topic=name, **dict(values)))
