"""Lints the lessons' code as a reader gets it, with every warning an error.

Usage: lint_lessons.py BINARY. Ruff and mypy are those of this interpreter.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NODE = ROOT / "web/node_modules"
EXTENSIONS = {"python": "py", "c": "c", "cpp": "cpp", "java": "java", "javascript": "js"}
TOPICS = ["at 1 1", "find 5", "at 1 1 --size 4", "find 5 --size 4", "grid 4 5 --outward"]
WARNINGS = ["-fsyntax-only", "-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"]


def ask(words: str) -> Any:
    return json.loads(subprocess.check_output([sys.argv[1], *words.split(), "--format=json"]))


def lessons() -> list[str]:
    """One for each method, and for each program."""
    found = {topic: topic for topic in TOPICS}
    for problem in ask("problems"):
        for method in ask(f"explain {problem['id']}")["methods"]:
            lesson = f"{problem['id']} --method {method['name']}"
            parts = [step["part"] for step in ask(f"explain {lesson}")["rule"]]
            found.setdefault(f"{method['when']} {parts}", lesson)
    return list(found.values())


def write_sources(folder: Path) -> None:
    for nth, lesson in enumerate(lessons()):
        for language, extension in EXTENSIONS.items():
            source = ask(f"explain {lesson} --code {language}")["code"]["source"]
            path = folder / f"lesson{nth}.{extension}"
            if language == "java":
                path, source = folder / f"lesson{nth}/Main.java", f"package lesson{nth};{source}"
                path.parent.mkdir()
            path.write_text(source)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_sources(folder)

        def lint(pattern: str, *command: str | Path) -> None:
            subprocess.run([*command, *sorted(folder.glob(pattern))], cwd=folder, check=True)

        lint("*.c", "gcc", "-std=c99", *WARNINGS)
        lint("*.cpp", "g++", "-std=c++14", *WARNINGS)
        lint("*/*.java", "javac", "-Xlint:all", "-Werror", "-d", "classes")
        # A lesson counts in a variable of its own, as it does in the other languages.
        lint("*.py", sys.executable, "-m", "ruff", "check", "--ignore=SIM113")
        lint("*.py", sys.executable, "-m", "mypy", "--strict")
        # A lesson's function is for the reader to call.
        lint("*.js", NODE / ".bin/oxlint", "--deny-warnings", "--allow=no-unused-vars")
        types = ["--types", "node", "--typeRoots", str(NODE / "@types"), "--skipLibCheck"]
        checks = ["--allowJs", "--checkJs", "--strict", "--noEmit", "--moduleDetection", "force"]
        lint("*.js", NODE / ".bin/tsc", *checks, *types, "--target", "es2022", "--module", "node16")


if __name__ == "__main__":
    main()
