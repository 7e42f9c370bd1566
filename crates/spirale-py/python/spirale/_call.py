"""Turns a call's keywords into a request. Types are checked here, and values there."""

from __future__ import annotations

import operator
import os
from typing import TYPE_CHECKING

from . import _core

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

# Python refuses to spell a much longer number, and no spiral has one.
MOST_BITS = 1024


class Call:
    """The settings of one call, and the language of its errors."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.settings: dict[str, object] = {}
        self.lang = _core.language()
        wanted = options.get("lang")
        if wanted is not None:
            if self.text("lang", wanted) not in ("en", "ko"):
                raise self.bad_value(
                    f'lang cannot be {wanted!r}\n  it can be "en" or "ko"',
                    f'lang에 쓸 수 없는 값입니다: {wanted!r}\n  가능한 값: "en", "ko"',
                )
            self.lang = wanted
        for name, value in options.items():
            if name == "lang":
                continue
            if name not in SPIRAL_OPTIONS:
                raise self._unknown(name)
            if value is not None:
                SPIRAL_OPTIONS[name](self, name, value)

    def request(self, **more: object) -> str:
        """Numbers travel as text, since they can be of any size."""
        # At the top, it would slow every start of the command.
        import json

        return json.dumps({**self.settings, **more})

    def either(self, english: str, korean: str) -> str:
        return korean if self.lang == "ko" else english

    def bad_value(self, english: str, korean: str) -> ValueError:
        return ValueError(self.either(english, korean))

    def bad_type(self, name: str, value: object, english: str, korean: str) -> TypeError:
        given = type(value).__name__
        return TypeError(
            self.either(
                f"{name} must be {english}, not {given}",
                f"{name}에 {given} 값을 쓸 수 없습니다. 필요한 값: {korean}",
            )
        )

    def integer(self, name: str, value: Any) -> int:
        try:
            number = int(operator.index(value))
        except TypeError:
            raise self.bad_type(name, value, "a whole number", "정수") from None
        if number.bit_length() > MOST_BITS:
            raise self.bad_value(
                f"{name} is too large for any spiral\n  numbers end at 2**128",
                f"{name} 값이 너무 큽니다\n  수는 2**128까지만 있습니다",
            )
        return number

    def items(self, name: str, values: Any, count: int) -> list[Any]:
        if isinstance(values, (str, bytes, set, dict)) or not is_sized(values):
            raise self.bad_type(name, values, f"{count} numbers", f"수 {count}개")
        if len(values) != count:
            raise self.bad_value(
                f"{name} needs {count} numbers, and has {len(values)}",
                f"{name}에는 수가 {count}개 필요한데, {len(values)}개를 주었습니다",
            )
        return list(values)

    def integers(self, name: str, values: Any, count: int) -> list[str]:
        return [str(self.integer(name, value)) for value in self.items(name, values, count)]

    def corners(self, name: str, values: Any) -> dict[str, str]:
        return dict(zip(["r1", "c1", "r2", "c2"], self.integers(name, values, 4)))

    def text(self, name: str, value: Any) -> str:
        if not isinstance(value, str):
            raise self.bad_type(name, value, "a string", "문자열")
        return value

    def file(self, name: str, value: Any) -> str:
        """The path, in a form that is not taken for standard input."""
        if not isinstance(value, (str, os.PathLike)):
            raise self.bad_type(name, value, "a file's path", "파일 경로")
        path = os.fsdecode(value)
        return os.path.join(os.curdir, path) if path.startswith("-") else path

    def size(self, name: str, value: Any) -> str:
        if isinstance(value, str):
            return value
        if is_sized(value):
            return "x".join(self.integers(name, value, 2))
        return str(self.integer(name, value))

    def add_text(self, name: str, value: Any) -> None:
        if value is not None:
            self.settings[name.rstrip("_")] = self.text(name, value)

    def add_integer(self, name: str, value: Any) -> None:
        if value is not None:
            self.add_text(name, str(self.integer(name, value)))

    def add_integers(self, name: str, values: Any, count: int = 2) -> None:
        if values is not None:
            self.settings[name.replace("center", "centre")] = (*self.integers(name, values, count),)

    def add_size(self, name: str, value: Any) -> None:
        self.add_text(name, self.size(name, value))

    def add_flag(self, name: str, value: Any) -> None:
        if not is_among(value, (True, False)):
            raise self.bad_type(name, value, "True or False", "True 또는 False")
        if value:
            self.settings[name] = True

    def add_input(self, value: Any) -> None:
        """Text, a file or a case's name."""
        if isinstance(value, os.PathLike) or value == "-":
            value = self.file("input", value)
        self.add_text("input", str(value) if isinstance(value, int) else value)

    def _unknown(self, name: str) -> TypeError:
        known = ", ".join([*SPIRAL_OPTIONS, "lang"])
        return TypeError(
            self.either(
                f"there is no keyword {name!r} here\n  a spiral is chosen with {known}",
                f"여기서 쓸 수 없는 키워드입니다: {name!r}\n  소용돌이를 고르는 키워드: {known}",
            )
        )


SPIRAL_OPTIONS: dict[str, Callable[[Call, str, Any], None]] = {
    "size": Call.add_size,
    "shape": Call.add_text,
    "turn": Call.add_text,
    "start": Call.add_integer,
    "first": Call.add_text,
    "wider": Call.add_integer,
    "centre": Call.add_integers,
    "center": Call.add_integers,
    "corner": Call.add_text,
    "outward": Call.add_flag,
    "inward": Call.add_flag,
    "one_based": Call.add_flag,
    "zero_based": Call.add_flag,
}


def is_sized(value: object) -> bool:
    """An array with no axes has `__len__`, and no length."""
    return hasattr(value, "__len__") and getattr(value, "ndim", 1) > 0


def is_among(value: object, choices: tuple[object, ...]) -> bool:
    return not is_sized(value) and value in choices
