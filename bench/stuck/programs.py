"""How often does `check` explain a faulty program, name its faulty line and fix it?

Usage: programs.py tuning|set-aside [--binary PATH] [--only TEXT] [--reports DIR]

Each folder has programs named PROBLEM.what.ext, and their faulty lines in labels-*.json. A model
wrote and labelled them. Whether a finding is true takes a reader: `--reports` keeps each report.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = (".py", ".js")


@dataclass
class Result:
    name: str
    report: str
    wait: float
    """From the verdict to the end, in seconds."""

    @property
    def hinted_line(self) -> int | None:
        found = re.search(r"^hint\n  line (\d+):", self.report, re.MULTILINE)
        return int(found[1]) if found else None

    @property
    def is_fixed(self) -> bool:
        return "\nfix, which passes every case\n" in self.report

    @property
    def has_findings(self) -> bool:
        return "\nwhat happened\n" in self.report


def check(binary: str, problem: str, path: Path) -> Result:
    command = [binary, "check", problem, str(path), "--show-fix"]
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=english) as process:
        assert process.stdout is not None
        verdict = process.stdout.readline()
        started = time.monotonic()
        report = verdict + process.stdout.read()
    return Result(path.name, report, time.monotonic() - started)


def share(label: str, count: int, total: int) -> None:
    print(f"{label:<36}{count:>4} of {total}  {count / total:4.0%}")


def print_waits(results: list[Result]) -> None:
    for label, is_script in [("Python and JavaScript", True), ("C, C++ and Java", False)]:
        own = [one for one in results if one.name.endswith(SCRIPTS) == is_script]
        if own:
            waits = [one.wait for one in own]
            print(f"{label}: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", choices=["tuning", "set-aside"])
    parser.add_argument("--binary", default="target/release/spirale")
    parser.add_argument("--only", default="", help="a pattern that names must match")
    parser.add_argument("--reports", type=Path)
    options = parser.parse_args()

    folder = HERE / options.folder
    labels: dict[str, list[int]] = {}
    for file in folder.glob("labels-*.json"):
        labels.update({name: one["lines"] for name, one in json.loads(file.read_text()).items()})
    results = []
    for name in sorted(name for name in labels if re.search(options.only, name)):
        result = check(options.binary, name.split(".")[0], folder / name)
        results.append(result)
        line = result.hinted_line
        hint = "no hint" if line is None else "faulty" if line in labels[name] else "INNOCENT"
        fix = "fixed" if result.is_fixed else "-"
        print(f"{hint:<9}{line or '':<4}{fix:<7}{result.wait:5.1f} s  {name}", flush=True)
        if options.reports:
            options.reports.mkdir(exist_ok=True)
            (options.reports / f"{name}.txt").write_text(result.report)

    hinted = [one for one in results if one.hinted_line is not None]
    faulty = sum(one.hinted_line in labels[one.name] for one in hinted)
    share("has findings", sum(one.has_findings for one in results), len(results))
    share("the hint names a faulty line", faulty, len(results))
    share("the hint names an innocent line", len(hinted) - faulty, len(results))
    share("a fix passes every case", sum(one.is_fixed for one in results), len(results))
    print_waits(results)


if __name__ == "__main__":
    main()
