"""Which rules give the hints, on the faulty programs and on one-token mutants?

Usage: rules.py [--binary PATH] [--mutants N] [MORE_PROGRAMS ...]

It prints each rule's id and how many hints rest on it. A program is named PROBLEM.what.ext, or has
its problem in its first line. `--mutants` is the number for each language. A model wrote the
programs; each in `first-week` has one mistake of a beginner's first week.
"""

from __future__ import annotations

import argparse
import itertools
import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from one_token import ROOT, check, mutants

LANGUAGES = ["py", "js", "c", "cpp", "java"]
FOLDERS = [
    "bench/stuck/tuning",
    "bench/stuck/set-aside",
    "bench/stuck/first-week",
    "crates/spirale-cli/tests/programs/stuck",
    "crates/spirale-cli/tests/programs/faulty",
]


def rule_ids() -> list[str]:
    sources = sorted((ROOT / "crates/spirale-hints/src/rules").glob("*.rs"))
    return re.findall(r'^    id: "(.+)",$', "".join(map(Path.read_text, sources)), re.MULTILINE)


def programs(more: list[Path]) -> Iterator[tuple[str, Path]]:
    own = [path for folder in FOLDERS for path in sorted((ROOT / folder).iterdir())]
    for path in own + more:
        if path.suffix[1:] in LANGUAGES:
            is_named = path.name.count(".") > 1
            yield path.name.split(".")[0] if is_named else path.read_text().split()[1], path


def mutant_programs(count: int, folder: Path) -> Iterator[tuple[str, Path]]:
    for extension in LANGUAGES:
        for problem, _, code in itertools.islice(mutants(extension, random.Random(1022)), count):
            path = folder / f"Main.{extension}"
            path.write_text(code)
            yield problem, path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/spirale")
    parser.add_argument("--mutants", type=int, default=12)
    parser.add_argument("more", type=Path, nargs="*")
    options = parser.parse_args()

    wins = Counter(dict.fromkeys(rule_ids(), 0))
    with tempfile.TemporaryDirectory() as folder:
        changed = mutant_programs(options.mutants, Path(folder))
        for problem, path in itertools.chain(programs(options.more), changed):
            report = check(options.binary, problem, path)
            hint = report["hint"] or {"line": None, "rules": []}
            wins.update(set(hint["rules"]))
            is_fixed = report["fix"] is not None
            print(path.name, hint["line"], is_fixed, *hint["rules"], file=sys.stderr, flush=True)
    for rule, count in wins.most_common():
        print(f"{count:>4}  {rule}")


if __name__ == "__main__":
    main()
