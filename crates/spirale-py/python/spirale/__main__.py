"""The ``spirale`` command."""

import signal
import sys

from . import _core


def release_signals() -> None:
    """Python's handlers run only between its own instructions, so not until the command ends."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)


def main() -> int:
    release_signals()
    return _core.main(sys.argv[1:], sys.executable)


if __name__ == "__main__":
    sys.exit(main())
