"""This build against the last release, command by command."""

import random
from pathlib import Path

from measure import medians, race, shell

RELEASE = "7b2fcc0"
WORK = "target/bench"
NEW = "target/release/spirale"
OLD = f"{WORK}/{RELEASE}/target/release/spirale"
PROGRAMS = "crates/spirale-cli/tests/programs"
MAIN = "-5000 -5000 5000 5000"
# Two builds of one program differ by this much from run to run.
NO_SLOWER = 0.9


def build_release() -> None:
    if not Path(OLD).exists():
        shell(f"mkdir -p {WORK}/{RELEASE} && git archive {RELEASE} | tar -x -C {WORK}/{RELEASE}")
        shell(f"cargo build --release --locked --manifest-path {WORK}/{RELEASE}/Cargo.toml")


def against_release(
    arguments: str, text: str = "", runs: int = 9, wanted: float = NO_SLOWER
) -> None:
    Path(f"{WORK}/in").write_text(text)
    new, old = medians(f"{NEW} {arguments}", f"{OLD} {arguments}", runs=runs, stdin=f"{WORK}/in")
    race(arguments.replace(f"{PROGRAMS}/", "").replace(f"{WORK}/", "")[:56], new, old, wanted)


def released() -> None:
    build_release()
    rng = random.Random(1)
    cells = "".join(
        f"{rng.randint(-5000, 5000)} {rng.randint(-5000, 5000)}\n" for _ in range(10**6)
    )
    shell(f"{NEW} window 0 0 1999 1999 --format csv > {WORK}/table.csv")
    against_release(f"window {MAIN}")
    against_release("grid 10001 --format csv")
    against_release("window -5000000 0 5000000 1")
    against_release("path --count 20000000")
    against_release("at", cells)
    against_release("find", "".join(f"{rng.randint(1, 10**8)}\n" for _ in range(10**6)))
    against_release("solve boj-1913", "9999 1")
    against_release("solve programmers-68645", "3000")
    against_release("solve jungol-1337", "3000")
    against_release(f"unroll {WORK}/table.csv")
    against_release(f"draw window {MAIN} --mark primes --cell 1 -o {WORK}/ours.png")
    against_release(f"draw grid 60 -o {WORK}/ours.png")
    against_release(f"check boj-1022 {PROGRAMS}/right/window.cpp", runs=3)
    against_release(f"check boj-1022 {PROGRAMS}/right/window.py", runs=5, wanted=4)
    against_release(f"check boj-1022 {PROGRAMS}/right/Window.java", runs=5, wanted=4)
