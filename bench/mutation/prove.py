"""Shows that the cases of `spirale check` catch each wrong one-token change of a right program.

A change that passes the cases is run on a much denser set of inputs, beside the program that it
came from. If the two differ there, the cases have a gap, and the exit status is 1.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from dataclasses import dataclass
from multiprocessing import Pool
from pathlib import Path
from random import Random
from types import CodeType

from dense import DENSE
from mutants import mutants_of
from runner import canonical, output_of

PROGRAMS = Path(__file__).parent / "programs"
MOST_MEMORY = 2 << 30
# A change that takes this many times as long as its program is taken to loop for ever.
SLOWDOWN = 30


@dataclass(frozen=True)
class Case:
    text: str
    output: list[str] | None
    seconds: float


class Subject:
    """A right program, and what it gives on each input that it has been asked about."""

    def __init__(self, path: Path) -> None:
        self.problem, self.source = path.name.split(".")[0], path.read_text()
        self.code = compile(self.source, path.name, "exec")
        self.known: dict[str, Case] = {}

    def case(self, text: str) -> Case:
        if text not in self.known:
            started = time.process_time()
            output = output_of(self.problem, self.code, text, 60)
            seconds = 0.02 + SLOWDOWN * (time.process_time() - started)
            self.known[text] = Case(text, output, seconds)
        return self.known[text]

    def first_difference(self, mutant: CodeType, inputs: list[str]) -> str | None:
        for case in map(self.case, inputs):
            if output_of(self.problem, mutant, case.text, case.seconds) != case.output:
                return case.text
        return None


def cases_of(subject: Subject, binary: Path) -> list[str]:
    """The inputs, quickest first, once the program has been seen to be right on them."""
    with tempfile.TemporaryDirectory() as folder:
        writing = [str(binary), "tests", subject.problem, "-o", folder]
        subprocess.run(writing, check=True, capture_output=True)
        files = sorted(Path(folder).glob("*.in"))
        for file in files:
            text = file.read_text()
            expected = canonical(subject.problem, text, file.with_suffix(".out").read_text())
            if subject.case(text).output != expected:
                raise ValueError(f"a program for {subject.problem} is wrong on {file.name}")
        inputs = [file.read_text() for file in files]
    return sorted(inputs, key=lambda text: subject.case(text).seconds)


def prove(job: tuple[Path, Path, int | None]) -> tuple[str, Counter[str], list[str]]:
    path, binary, sample = job
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    warnings.simplefilter("ignore", SyntaxWarning)
    subject = Subject(path)
    cases = cases_of(subject, binary)
    dense = sorted(set(DENSE[subject.problem](Random(1))) - set(cases))
    # The slow cases are needed only for a change that the dense search shows to be wrong.
    quick = [text for text in cases if subject.case(text).seconds < 0.1]
    mutants = list(mutants_of(subject.source))
    counts: Counter[str] = Counter()
    gaps = []
    for mutant in Random(1).sample(mutants, min(sample or len(mutants), len(mutants))):
        code = compile(mutant.source, "mutant", "exec")
        if subject.first_difference(code, quick):
            counts["caught"] += 1
        elif not (witness := subject.first_difference(code, dense)):
            counts["not shown wrong"] += 1
        elif subject.first_difference(code, cases[len(quick) :]):
            counts["caught"] += 1
        else:
            counts["missed"] += 1
            gaps.append(f"{mutant.change}   fails {witness[:70]!r}")
    return path.name, counts, gaps


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="only these")
    parser.add_argument("--binary", type=Path, default=Path("target/release/spirale"))
    parser.add_argument("--sample", type=int, help="so many seeded changes of each program")
    options = parser.parse_args()
    patterns = [f"{problem}.*.py" for problem in options.problems or DENSE]
    paths = [path for pattern in patterns for path in sorted(PROGRAMS.glob(pattern))]
    jobs = [(path, options.binary.resolve(), options.sample) for path in paths]
    total: Counter[str] = Counter()
    with Pool(maxtasksperchild=1) as pool:
        for name, counts, gaps in pool.imap_unordered(prove, jobs):
            print(f"{name}: {dict(counts)}", *gaps, sep="\n  MISSED ", flush=True)
            total += counts
    print(f"{len(paths)} programs: {dict(total)}")
    return 1 if total["missed"] or not total["caught"] else 0


if __name__ == "__main__":
    sys.exit(main())
