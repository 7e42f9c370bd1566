"""``%%spirale check PROBLEM``, in IPython and Jupyter."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from ._call import Call
from ._check import Report, judged

if TYPE_CHECKING:
    from typing import Any


def load_ipython_extension(ipython: Any) -> None:
    """Adds ``%%spirale``. Both ``import spirale`` and ``%load_ext spirale`` call this.

    >>> from IPython.core.interactiveshell import InteractiveShell
    >>> shell = InteractiveShell()
    >>> spirale.load_ipython_extension(shell)
    >>> shell.run_cell_magic("spirale", "check jungol-1707 --no-hint", "print(0)").verdict
    'wrong answer'
    """
    ipython.register_magic_function(_judge_cell, magic_kind="cell", magic_name="spirale")


def register_if_in_ipython() -> None:
    running = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if running is not None:
        load_ipython_extension(running)


def _judge_cell(line: str, cell: str) -> Report:
    """Judges the cell as a whole program: %%spirale check PROBLEM, with the options of check."""
    import argparse
    import shlex

    from IPython.core.error import UsageError

    splitter = shlex.shlex(line, posix=True)
    # A backslash is a part of a path on Windows, and of the \n in an input.
    splitter.whitespace_split, splitter.escape, splitter.commenters = True, "", ""
    language = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    language.add_argument("--lang")
    try:
        chosen, words = language.parse_known_args(list(splitter))
        call = Call({"lang": chosen.lang})
        if words[:1] != ["check"] or len(words) < 2:
            raise call.bad_value(
                "name the problem on the first line, as in %%spirale check boj-1913",
                "첫 줄에 %%spirale check boj-1913처럼 문제 이름을 적으세요",
            )
        return judged("report_on_cell", words[1:], cell, call.lang)
    except (ValueError, argparse.ArgumentError) as error:
        raise UsageError(str(error)) from None
