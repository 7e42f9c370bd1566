"""Runs a program on one input inside this process, which is far quicker than a new one."""

import io
import json
import signal
import sys
from dataclasses import dataclass
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

FUNCTIONS = {
    "codewars-snail": "snail",
    "exercism-spiral-matrix": "spiral_matrix",
    "gfg-spiral": "spirallyTraverse",
    "leetcode-54": "spiralOrder",
    "leetcode-59": "generateMatrix",
    "leetcode-885": "spiralMatrixIII",
    "leetcode-1914": "rotateGrid",
    "leetcode-2326": "spiralMatrix",
    "programmers-68645": "solution",
    "programmers-181832": "solution",
}
# Stands for any right answer where there are many. No printed line equals it: those are stripped.
VALID = "a valid answer\n"


class OutOfTime(BaseException):
    """No `except Exception` of the program's catches it."""


@dataclass
class ListNode:
    val: int
    next: "ListNode | None"


def linked(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def lines_of(output: str) -> list[str]:
    return [line.rstrip() for line in output.rstrip().split("\n")]


def is_loong(n: int, lines: list[str]) -> bool:
    """Whether this is an n by n grid with T in the centre, and a path from 1 through the rest."""
    rows = [line.split() for line in lines]
    if [len(row) for row in rows] != [n] * n or rows[n // 2][n // 2] != "T":
        return False
    places = {word: (r, c) for r, row in enumerate(rows) for c, word in enumerate(row)}
    parts = [str(number) for number in range(1, n * n)]
    if places.keys() != {"T", *parts}:
        return False
    path = [places[part] for part in parts]
    return all(abs(r1 - r2) + abs(c1 - c2) == 1 for (r1, c1), (r2, c2) in pairwise(path))


def canonical(problem: str, text: str, output: str) -> list[str]:
    """The lines to compare, which are the same for all right outputs on the input `text`."""
    lines = lines_of(output)
    return [VALID] if problem == "atcoder-abc335-d" and is_loong(int(text), lines) else lines


def call(problem: str, scope: dict[str, Any], text: str) -> str:
    arguments = [json.loads(line) for line in text.splitlines()]
    if problem == "leetcode-2326":
        arguments[2] = linked(arguments[2])
    name = FUNCTIONS[problem]
    function = getattr(scope["Solution"](), name) if "Solution" in scope else scope[name]
    return json.dumps(function(*arguments), separators=(",", ":"))


def stop(_signal: int, _frame: FrameType | None) -> None:
    raise OutOfTime


def output_of(problem: str, code: CodeType, text: str, seconds: float) -> list[str] | None:
    """None if it fails, or works for longer than `seconds`."""
    scope: dict[str, Any] = {"__name__": "__main__"}
    printed = io.StringIO()
    sys.stdin, sys.stdout = io.StringIO(text), printed
    signal.signal(signal.SIGPROF, stop)
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            exec(code, scope)
            output = call(problem, scope, text) if problem in FUNCTIONS else printed.getvalue()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except (Exception, OutOfTime):
        return None
    finally:
        sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__
    return canonical(problem, text, output)
