"""Installs this system's downloads from dist/ outside the checkout, and uses them as a learner.

    python3 release/smoke.py

It needs no Rust and no network. With Node.js on the PATH, it also judges JavaScript.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

DIST = Path(__file__).resolve().parent.parent / "dist"
WHEEL, ARCHIVE = {
    "Linux": ("*manylinux*.whl", "*-linux-*.tar.gz"),
    "Windows": ("*-win_*.whl", "*-windows-*.zip"),
    "Darwin": ("*-macosx_*.whl", "*-macos-*.tar.gz"),
}[platform.system()]

# Each reads the number n, for a solution that is right for n = 2.
JAVASCRIPT_READERS = [
    'answer(fs.readFileSync("/dev/stdin", "utf8"))',
    'answer(fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt", "utf8"))',
    'answer(fs.readFileSync(fs.existsSync("/dev/stdin") ? 0 : "input.txt", "utf8"))',
    'answer(fs.readFileSync(fs.openSync("/dev/stdin", "r"), "utf8"))',
    'answer(fs.readFileSync(0, "utf8").split(require("os").EOL).length === 2 ? 2 : 0)',
    'fs.readFile("/dev/stdin", "utf8", (error, text) => answer(text))',
    'fs.promises.readFile("/dev/stdin", "utf8").then(answer)',
    'fs.createReadStream("/dev/stdin", "utf8").on("data", answer)',
    'import("node:fs").then((named) => answer(named.readFileSync("/dev/stdin", "utf8")))',
]
JAVASCRIPT = """const fs = require("fs");
const answer = (n) => console.log(Number(n) === 2 ? "1 2\\n4 3" : "unread");
"""


def expect(status: int, text: str, *words: str | Path) -> None:
    ran = subprocess.run(words, input=b"", capture_output=True, check=False)
    said = (ran.stdout + ran.stderr).decode(errors="replace")
    if ran.returncode != status or text not in said:
        sys.exit(f"{words}\nwanted {text!r} and status {status}, got {ran.returncode}:\n{said}")


def try_command(*spirale: str | Path) -> None:
    expect(0, " 5  4  3 12\n 6  1  2 11\n", *spirale, "window", "-1", "-1", "1", "2")
    expect(2, "오류", *spirale, "grid", "0", "--lang", "ko")
    expect(0, "", *spirale, "explain", "jungol-1707", "--lang", "ko", "-o", "달팽이.py")
    expect(0, "accepted: all 100 cases", *spirale, "check", "jungol-1707", "달팽이.py")
    Path("틀림.py").write_text("print(int(input()))", encoding="utf-8")
    expect(1, "wrong answer", *spirale, "check", "jungol-1707", "틀림.py", "--no-hint")


def try_javascript(spirale: Path) -> None:
    for reader in JAVASCRIPT_READERS:
        Path("풀이.js").write_text(JAVASCRIPT + reader, encoding="utf-8")
        expect(0, "accepted", spirale, "check", "jungol-1707", "풀이.js", "--input", "2")


def newest(pattern: str) -> Path:
    found = sorted(DIST.glob(pattern), key=os.path.getmtime)
    return found[-1] if found else sys.exit(f"dist/ has no {pattern}: run release/build.py")


def try_wheel() -> None:
    venv.create("venv", with_pip=True)
    programs = Path("venv", "Scripts" if os.name == "nt" else "bin").absolute()
    python = programs / "python"
    expect(0, "", python, "-m", "pip", "install", "--no-index", newest(WHEEL))
    try_command(programs / "spirale")
    expect(0, "34", python, "-m", "spirale", "at", "-3", "0")
    use = "import spirale; print(spirale.at(-3, 0), spirale.check(1707, '달팽이.py').verdict)"
    expect(0, "34 accepted", python, "-c", use)


def try_archive() -> None:
    shutil.unpack_archive(newest(ARCHIVE), "unpacked")
    [spirale] = Path("unpacked").absolute().glob("*/spirale*")
    try_command(spirale)
    if shutil.which("node"):
        try_javascript(spirale)
    else:
        print("not tried: JavaScript, since there is no Node.js")


def main() -> None:
    os.environ["LC_ALL"] = "C"
    with tempfile.TemporaryDirectory(prefix="달팽이 과제 ") as folder:
        os.chdir(folder)
        try:
            try_wheel()
            try_archive()
        finally:
            os.chdir(DIST)
    print(f"the wheel and the archive work on {platform.system()} {platform.machine()}")


if __name__ == "__main__":
    main()
