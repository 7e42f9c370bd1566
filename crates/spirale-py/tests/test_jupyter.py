import base64
import html

import naive
import pytest
from jupyter_client.manager import start_new_kernel


@pytest.fixture(scope="module")
def run():
    """Runs a cell in a real kernel, and gives its result in each form, and its complaints."""
    manager, client = start_new_kernel()

    def run_cell(code):
        seen = {"errors": ""}

        def record(message):
            content = message["content"]
            seen.update(content.get("data", {}))
            seen["errors"] += content.get("text", "") + content.get("evalue", "")

        client.execute_interactive(code, output_hook=record, timeout=120)
        return seen

    assert run_cell("import spirale") == {"errors": ""}
    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_lesson_and_a_picture_show_themselves(run):
    lesson = run("spirale.explain('at', -3, 0)")
    assert lesson["text/plain"].startswith("Which number is in (-3, 0)?")
    assert 'sandbox="allow-scripts"' in lesson["text/html"] and "<script" not in lesson["text/html"]
    assert base64.b64decode(run("spirale.draw(grid=3)")["image/png"]).startswith(b"\x89PNG")
    assert "螺旋" in run("spirale.draw(grid=3, title='螺旋')")["image/svg+xml"]


def test_the_magic_judges_a_cell_and_counts_lines_as_the_notebook_does(run):
    right = run("%%spirale check jungol-1707\n" + naive.SNAIL)
    assert right["text/plain"].startswith("accepted: all 100 cases")
    wrong = run("%%spirale check jungol-1707\n" + naive.OVERWRITING_SNAIL)
    assert "hint\n  line 7: if not" in wrong["text/plain"]
    assert "wrong answer" in html.unescape(wrong["text/html"])
    [repeat] = [line for line in wrong["text/plain"].splitlines() if line.startswith("repeat: ")]
    again = run(f"{repeat.removeprefix('repeat: ')} --lang ko\n{naive.OVERWRITING_SNAIL}")
    assert again["text/plain"].startswith("틀렸습니다: jungol-1707, 주어진 입력")


@pytest.mark.parametrize(
    "line, advice",
    [("", "%%spirale check boj-1913"), ("check boj-1913 --tim 1", "the nearest is --time")],
)
def test_a_wrong_first_line_gets_advice_and_no_traceback(run, line, advice):
    errors = run(f"%%spirale {line}\nprint(1)")["errors"]
    assert errors.startswith("UsageError: ") and advice in errors
