"""How often does `check` fix a right program in which one token has been changed?

Usage: one_token.py [--binary PATH] [--seed N] [--count N]

`--count` faulty mutants are drawn for each language. One that is accepted, or that does not
compile, is not counted. The time limit is 1 s, so that an endless loop costs little.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# A token may become any other of its group, and a variable any other variable.
GROUPS = [
    ["<", "<=", ">", ">=", "==", "!="],
    ["===", "!=="],
    ["+", "-", "*", "%"],
    ["=", "+=", "-="],
    ["++", "--"],
    ["and", "or"],
    ["&&", "||"],
    ["min", "max"],
    ["break", "continue"],
]
TOKEN = re.compile(r"""(?:#|// ).*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\w+|[-+*/<>=!&|%]+""")
ASSIGNED = re.compile(r"\b([A-Za-z_]\w*)\s*(?:=[^=>]|\+\+|--|[-+]=)")


def right_programs(extension: str) -> list[tuple[str, str]]:
    """Each with its problem, which the name or else the first line gives."""
    if extension == "py":
        files = sorted((ROOT / "bench/mutation/programs").glob("*.py"))
        return [(file.name.split(".")[0], file.read_text()) for file in files]
    files = sorted((ROOT / "crates/spirale-cli/tests/programs/right").glob(f"*.{extension}"))
    return [(file.read_text().split()[1], file.read_text()) for file in files]


def replacements(token: str, variables: list[str]) -> list[str]:
    if token.isdigit():
        return [str(int(token) - 1), str(int(token) + 1)]
    groups = [group for group in [*GROUPS, variables] if token in group]
    return [other for group in groups for other in group if other != token]


def mutants(extension: str, rng: random.Random) -> Iterator[tuple[str, int, str]]:
    """A problem, the changed line and the source, without end. Every token is as likely."""
    programs = right_programs(extension)
    while True:
        problem, code = rng.choice(programs)
        token = rng.choice(list(TOKEN.finditer(code)))
        if others := replacements(token[0], sorted(set(ASSIGNED.findall(code)))):
            changed = code[: token.start()] + rng.choice(others) + code[token.end() :]
            yield problem, code.count("\n", 0, token.start()) + 1, changed


def check(binary: str, problem: str, path: Path) -> Any:
    command = [binary, "check", problem, str(path), "--time", "1", "--show-fix", "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/spirale")
    parser.add_argument("--seed", type=int, default=1707)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--languages", default="py js c cpp java")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        for extension in options.languages.split():
            path, fixed, named, counted = Path(folder, f"Main.{extension}"), 0, 0, 0
            for problem, line, code in mutants(extension, random.Random(options.seed)):
                path.write_text(code)
                report = check(options.binary, problem, path)
                if report["verdict"] in ("accepted", "does not compile"):
                    continue
                fixed += report["fix"] is not None
                named += (report["hint"] or {}).get("line") == line
                if report["fix"] is None:
                    print(f"not fixed: {problem}, line {line}: {code.splitlines()[line - 1]}")
                if (counted := counted + 1) == options.count:
                    break
            print(f"{extension}: {fixed} of {counted} fixed; the changed line named in {named}")


if __name__ == "__main__":
    main()
