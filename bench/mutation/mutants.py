"""Every one-token change of a Python program."""

import ast
import io
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass

# A token may become any other of its group.
GROUPS = [
    ["<", "<=", ">", ">=", "==", "!="],
    ["+", "-", "*", "//", "%"],
    ["=", "+=", "-=", "*=", "//="],
    ["and", "or"],
    ["min", "max"],
    ["True", "False"],
    ["break", "continue"],
    ["if", "while"],
    ["elif", "if"],
]
REMOVABLE = {"not", "-", "abs"}


@dataclass(frozen=True)
class Mutant:
    change: str
    source: str


def variables_of(source: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(source)))
    assigned = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return sorted(assigned | {n.arg for n in nodes if isinstance(n, ast.arg)})


def replacements(token: str, variables: list[str]) -> list[str]:
    if token.isdigit():
        value = int(token)
        others = {str(value - 1), str(value + 1), "0"}
    else:
        others = {other for group in [*GROUPS, variables] if token in group for other in group}
    if token in REMOVABLE:
        others.add("")
    return sorted(others - {token})


def mutants_of(source: str) -> Iterator[Mutant]:
    lines, variables = source.splitlines(keepends=True), variables_of(source)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (row, start), (_, end) = token.start, token.end
        for other in replacements(token.string, variables):
            line = lines[row - 1][:start] + other + lines[row - 1][end:]
            changed = "".join([*lines[: row - 1], line, *lines[row:]])
            try:
                compile(changed, "mutant", "exec")
            except SyntaxError:
                continue
            yield Mutant(f"line {row}: {line.strip()}", changed)
