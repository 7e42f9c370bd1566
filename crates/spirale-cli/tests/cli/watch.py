"""Runs listings line by line, and prints each step whose variables the code never has.

It reads a JSON list of lessons, each with the call to make of its function, or the input to give
its program.
"""

import io
import json
import sys


def states(lesson, call, text):
    """After each line that is run: its part, and the variables."""
    parts = [step["part"] for step in lesson["rule"] for _ in step["code"].splitlines()]
    source = "".join(step["code"] for step in lesson["rule"])
    seen, latest = set(), {}

    def watch(frame, event, result):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.endswith(("comp>", "r>")):
            return None
        if frame in latest:
            known = {**frame.f_locals, "return": result if event == "return" else None}
            plain = (
                (name, str(value))
                for name, value in known.items()
                if isinstance(value, (int, tuple))
            )
            seen.add((parts[latest[frame] - 1], frozenset(plain)))
        latest[frame] = max(frame.f_lineno, 1)
        return watch

    sys.stdin, sys.stdout, scope = io.StringIO(text), io.StringIO(), {}
    sys.settrace(watch)
    exec(compile(source, "listing", "exec"), scope)
    if call:
        scope[call["function"]](*call["arguments"])
    sys.settrace(None)
    sys.stdout = sys.__stdout__
    return seen


for asked, lesson, call, text in json.load(sys.stdin):
    seen = states(lesson, call, text)
    for step in lesson["steps"]:
        shown = set(step["variables"].items())
        is_part = any(rule["part"] == step["part"] for rule in lesson["rule"])
        is_seen = any(part == step["part"] and shown <= known for part, known in seen)
        if not is_part or (shown and not is_seen):
            print(asked, step["text"], step["part"], step["variables"])
