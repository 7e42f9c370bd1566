"""Builds the downloads into dist/: the sdist, and a wheel and an archive for each system.

    python3 release/build.py            # all that this machine can build
    python3 release/build.py linux      # or only the named systems

It needs Rust, and fetches its other tools. With MinGW-w64, Linux also builds for Windows.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from dataclasses import dataclass
from pathlib import Path

from notices import metadata, notices

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
TOOLS = ROOT / "target" / "release-tools"
TOOLS_PATH = TOOLS / ("Scripts" if os.name == "nt" else "bin")
CPU = "aarch64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
MINGW = "x86_64-w64-mingw32-gcc"
WHEEL_NOTICES = ROOT / "crates/spirale-py/python/spirale/NOTICES.txt"
PAPERS = [
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "README.md",
    "README.ko.md",
    "crates/spirale-views/assets/LICENSE-FONT",
    "crates/spirale-judge/assets/vendor/LICENSE-LODASH",
]


@dataclass
class System:
    name: str
    wheel_target: str
    command_target: str

    @property
    def is_linux(self) -> bool:
        """There Zig links against an old glibc and against musl, whatever this machine has."""
        return self.name.startswith("linux")


def buildable() -> list[System]:
    windows_gnu, msvc, darwin = "x86_64-pc-windows-gnu", "pc-windows-msvc", "apple-darwin"
    return {
        "Linux": [
            System(f"linux-{CPU}", f"{CPU}-unknown-linux-gnu", f"{CPU}-unknown-linux-musl"),
            System("windows-x86_64", windows_gnu, windows_gnu),
        ],
        "Windows": [System(f"windows-{CPU}", f"{CPU}-{msvc}", f"{CPU}-{msvc}")],
        "Darwin": [System(f"macos-{CPU}", f"{CPU}-{darwin}", f"{CPU}-{darwin}")],
    }.get(platform.system(), [])


def run(*words: str | Path) -> None:
    path = os.pathsep.join([str(TOOLS_PATH), os.environ["PATH"]])
    program = shutil.which(words[0], path=path) or sys.exit(f"{words[0]} is not installed")
    # A Windows with no Visual C++ runtime must start the program too.
    static = {
        f"CARGO_TARGET_{CPU.upper()}_PC_WINDOWS_MSVC_RUSTFLAGS": "-Ctarget-feature=+crt-static"
    }
    environment = {**os.environ, **static, "PATH": path}
    subprocess.run([program, *words[1:]], cwd=ROOT, env=environment, check=True)


def build_wheel(system: System) -> None:
    options = ["--zig", "--compatibility", "manylinux2014"] if system.is_linux else []
    WHEEL_NOTICES.write_text(notices("spirale-py", system.wheel_target), encoding="utf-8")
    try:
        options += [f"--target={system.wheel_target}", f"--out={DIST}"]
        run("maturin", "build", "--release", "--locked", *options)
    finally:
        WHEEL_NOTICES.unlink()


def build_archive(system: System) -> None:
    target, is_windows = system.command_target, "windows" in system.name
    build = ["cargo-zigbuild", "zigbuild"] if system.is_linux else ["cargo", "build"]
    run(*build, "--release", "--locked", "--package=spirale-cli", f"--target={target}")
    about = metadata(target)
    [version] = [one["version"] for one in about["packages"] if one["name"] == "spirale-cli"]
    name = f"spirale-{version}-{system.name}"
    command = "spirale.exe" if is_windows else "spirale"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        shutil.copy(Path(about["target_directory"], target, "release", command), folder)
        for paper in PAPERS:
            shutil.copy(ROOT / paper, folder)
        (folder / "NOTICES.txt").write_text(notices("spirale-cli", target), encoding="utf-8")
        print(
            shutil.make_archive(str(DIST / name), "zip" if is_windows else "gztar", scratch, name)
        )


def main(wanted: list[str]) -> None:
    systems = {system.name.split("-")[0]: system for system in buildable()}
    if not systems or set(wanted) - set(systems):
        sys.exit(f"this machine can build for: {', '.join(systems) or 'no system that we ship'}")
    if platform.system() == "Linux" and not shutil.which(MINGW) and wanted != ["linux"]:
        advice = f"Windows needs {MINGW}: on Debian and Ubuntu, apt install gcc-mingw-w64-x86-64"
        if wanted:
            sys.exit(advice)
        print(f"not built: {advice}", file=sys.stderr)
        wanted = ["linux"]
    if not TOOLS.exists():
        venv.create(TOOLS, with_pip=True)
    requirements = ROOT / "release" / "requirements.txt"
    run("python", "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", requirements)
    run("maturin", "sdist", f"--out={DIST}")
    for name in wanted or systems:
        run("rustup", "target", "add", systems[name].wheel_target, systems[name].command_target)
        build_wheel(systems[name])
        build_archive(systems[name])


if __name__ == "__main__":
    main(sys.argv[1:])
