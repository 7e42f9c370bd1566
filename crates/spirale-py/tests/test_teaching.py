import json
import subprocess
import sys
from pathlib import Path

import naive
import numpy as np
import pytest
import spirale
from conftest import COMMAND
from PIL import Image


def printed(line):
    return subprocess.check_output([*COMMAND, *line.split()], encoding="utf-8")


def test_a_lesson_is_the_commands_in_every_form():
    lesson = spirale.explain("boj-1913", code="python", lang="ko")
    line = "explain boj-1913 --code python --lang ko --format "
    assert [lesson.text, lesson.html, lesson.code] == [
        printed(line + form) for form in ["text", "html", "source"]
    ]
    assert lesson.data == json.loads(printed(line + "json"))
    assert spirale.explain("window", -3, -3, 2, 0).text == printed("explain window -3 -3 2 0")
    assert spirale.explain("grid", 3, method="walls").text == printed(
        "explain grid 3 --method walls"
    )


def test_a_lesson_never_replaces_a_learners_program_unasked():
    Path("main.py").write_text("mine")
    with pytest.raises(ValueError, match="add force to replace it"):
        spirale.explain("jungol-1707").save("main.py")
    assert Path("main.py").read_text() == "mine"
    spirale.explain("jungol-1707").save(Path("main.py"), force=True)
    assert spirale.check("jungol-1707", "main.py").accepted


def test_a_picture_marks_exactly_the_primes():
    spirale.draw(window=(-20, -20, 20, 20), mark="primes", cell=1).save("ulam.png")
    pixels = np.asarray(Image.open("ulam.png").convert("L"))
    numbers = spirale.window(-20, -20, 20, 20)
    primes = [n for n in range(2, 41 * 41 + 1) if all(n % d for d in range(2, n))]
    assert sorted(numbers[pixels != pixels[20, 20]]) == primes


def test_a_picture_is_the_commands():
    picture = spirale.draw(grid=(3, 4), mark=["squares", 7], title="--a <b>", blank=[2, 3])
    options = ["--mark=squares", "--mark=7", "--title=--a <b>", "--blank=2,3"]
    subprocess.run([*COMMAND, "draw", "grid", "3", "4", *options, "-o", "a.svg"], check=True)
    assert picture.svg() == Path("a.svg").read_text(encoding="utf-8")


def test_a_function_is_judged_beside_files_named_like_our_modules():
    for name in ["json.py", "spirale.py"]:
        Path(name).write_text("raise SystemExit(9)")
    Path("solution.py").write_text(naive.GENERATE_MATRIX)
    assert spirale.check("leetcode-59", "solution.py").verdict == "accepted"


def test_a_wrong_program_gets_its_smallest_input_and_its_line():
    Path("snail.py").write_text(naive.OVERWRITING_SNAIL)
    report = spirale.check("jungol-1707", Path("snail.py"), show_fix=True, lang="ko")
    assert (report.verdict, report.accepted) == ("wrong answer", False)
    assert (report.data["input"].strip(), report.data["hint"]["line"]) == ("3", 6)
    assert str(report).startswith("틀렸습니다") and report.data["fix"]
    command = [sys.executable, "snail.py"]
    assert spirale.check("jungol-1707", command=command, input=2).accepted


def test_a_graded_notebook_is_its_last_judged_cell():
    judged = "%%spirale check jungol-1707\n"
    cells = ["import no_such_module", judged + "print(0)", judged + naive.SNAIL, "print(0)"]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    Path("snail.ipynb").write_text(json.dumps(notebook))
    assert spirale.check("jungol-1707", "snail.ipynb").accepted


@pytest.mark.parametrize(
    "call, kind, message",
    [
        (lambda: spirale.explain("boj-1"), ValueError, "boj-1"),
        (lambda: spirale.explain("at", 1), TypeError, r"write explain\('at', row, col\)"),
        (lambda: spirale.explain("boj-1913", code="cobol"), ValueError, "code cannot be"),
        (lambda: spirale.draw(), TypeError, "one of window"),
        (lambda: spirale.draw(grid=10**6), ValueError, "the limit is"),
        (lambda: spirale.draw(grid=3, mark="odd"), ValueError, "not a mark"),
        (lambda: spirale.draw(grid=3).save("a.jpg"), ValueError, "not named like a picture"),
        (lambda: spirale.draw(grid=3).save("no/a.png"), ValueError, "cannot write"),
        (lambda: spirale.check("boj-1913", "absent.py"), ValueError, "cannot read"),
        (lambda: spirale.check("boj-1913", "."), ValueError, "one program"),
        (lambda: spirale.check("boj-1913", "a.py", time=-1), ValueError, "time is"),
        (lambda: spirale.check("boj-1913", print), TypeError, "a file's path"),
    ],
)
def test_a_bad_request_names_its_cause_and_writes_nothing(call, kind, message):
    with pytest.raises(kind, match=message):
        call()
    assert not list(Path().iterdir())
