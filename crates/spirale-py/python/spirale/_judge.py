"""The process in which ``check`` runs: a request comes in as JSON, and the report goes out."""

import json
import sys

from . import _core
from .__main__ import release_signals


def main() -> None:
    release_signals()
    function, arguments = json.load(sys.stdin)
    try:
        answer = getattr(_core, function)(*arguments, sys.executable)
    except ValueError as error:
        answer = json.dumps({"error": str(error)})
    sys.stdout.buffer.write(answer.encode())
