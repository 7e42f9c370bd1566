"""Times commands in turns, so that a busy moment hits all of them alike."""

import os
import shlex
import statistics
import subprocess
import time


def seconds(command: str, stdin: str = os.devnull) -> float:
    """One run, with its output thrown away. Only a pipeline pays for a shell."""
    words = ["sh", "-c", command] if "|" in command else shlex.split(command)
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, stdin, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        (os.POSIX_SPAWN_DUP2, 1, 2),
    ]
    environment = {name: os.environ[name] for name in ("PATH", "HOME")}
    started = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(words[0], words, environment, file_actions=streams), 0)
    elapsed = time.perf_counter() - started
    if status != 0:
        raise SystemExit(f"failed: {command}")
    return elapsed


def medians(*commands: str, runs: int = 5, stdin: str = os.devnull) -> list[float]:
    rounds = [[seconds(command, stdin) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def shell(command: str) -> str:
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True).stdout


def megabytes(command: str) -> float:
    """Peak resident memory. GNU time is small, so its own does not show in the child's."""
    return int(shell(f"env time -f %M {command} 2>&1 >/dev/null").split()[-1]) / 1024


def require_same_output(ours: str, theirs: str) -> None:
    if shell(f"{ours} | cksum") != shell(f"{theirs} | cksum"):
        raise SystemExit(f"different bytes:\n  {ours}\n  {theirs}")


def report(case: str, result: str, met: bool | None = None) -> None:
    verdict = {None: "", True: "  [met]", False: "  [MISSED]"}[met]
    print(f"{case:<56} {result}{verdict}", flush=True)


def race(case: str, ours: float, theirs: float, wanted: float | None = None) -> None:
    """Reports how many times as fast as the other we are."""
    result = f"{ours * 1000:8.2f} ms against {theirs * 1000:8.2f} ms: {theirs / ours:5.2f}x"
    if wanted is None:
        report(case, result)
    else:
        report(case, f"{result}, target {wanted}x", theirs / ours >= wanted)
