import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import naive
import numpy
import pytest
import spirale

ROOT = Path(__file__).parents[3]
PUBLIC = {name: getattr(spirale, name) for name in spirale.__all__}
for owner in [one for one in PUBLIC.values() if inspect.isclass(one)]:
    own = {name: member for name, member in vars(owner).items() if not name.startswith("_")}
    PUBLIC.update({f"{owner.__name__}.{name}": member for name, member in own.items()})
PAGES = {name: member.__doc__ for name, member in {"spirale": spirale, **PUBLIC}.items()}
for page in ["README.md", "README.ko.md", "docs/python.md"]:
    blocks = re.findall("```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    PAGES[page] = "\n".join(blocks)


@pytest.mark.parametrize("name", PAGES)
def test_it_has_an_example_that_runs(name):
    Path("solution.py").write_text(naive.GENERATE_MATRIX)
    names = {"spirale": spirale, "numpy": numpy}
    examples = doctest.DocTestParser().get_doctest(PAGES[name], names, name, None, None)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > 0 and failed == 0


@pytest.mark.skipif(sys.version_info < (3, 10), reason="its last stubtest takes imports for names")
def test_the_stubs_match_the_module():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "spirale"], check=True)


def test_a_type_checker_tells_single_values_from_arrays():
    Path("use.py").write_text(
        "import numpy, spirale\n"
        "number: int = spirale.at(1, 2, turn='cw')\n"
        "rows, cols = spirale.find(numpy.arange(1, 5))\n"
        "letters: list[str] = spirale.unroll([['a']])\n"
        "print(rows.max(), spirale.roll(cols).shape, spirale.unroll(spirale.grid(3)).shape)\n"
        "spirale.grid(3, turn='left')\n"
    )
    words = [sys.executable, "-m", "mypy", "--strict", "use.py"]
    said = subprocess.run(words, capture_output=True, text=True, check=False).stdout
    assert re.findall(r"use.py:(\d+): error", said) == ["6"], said
