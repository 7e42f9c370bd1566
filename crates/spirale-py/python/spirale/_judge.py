"""The process in which ``check`` runs: a request comes in as JSON, and the report goes out."""

import json
import sys

from . import _core
from .__main__ import release_signals


def main() -> None:
    release_signals()
    request = json.load(sys.stdin)
    try:
        answer = _core.report(request["words"], request["cell"], request["lang"], sys.executable)
    except ValueError as error:
        answer = json.dumps({"error": str(error)})
    sys.stdout.buffer.write(answer.encode())
