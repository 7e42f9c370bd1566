"""Runs a script once for each line of standard input, each time in a fork of this process.

Usage: warm.py SCRIPT ARGUMENTS. Each answer is a line: the exit status and the peak bytes.
"""

import atexit
import gc
import os
import sys

# Loading one of these takes longer than a small case, and none holds state of the program's.
PRELOADED = frozenset(
    {"bisect", "collections", "copy", "functools", "heapq", "itertools", "json", "math"}
    | {"operator", "re", "string", "typing"}
)
BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024


def serve() -> None:
    """Returns only in a fork."""
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            return
        _, status, usage = os.wait4(child, 0)
        os.write(1, b"%d %d\n" % (status, usage.ru_maxrss * BYTES_IN_MAXRSS))
    os._exit(0)


def take_streams() -> None:
    """The objects in `sys` have neither read nor written, so they only need other files."""
    writing = os.O_WRONLY | os.O_CREAT
    streams = [("stdin", os.O_RDONLY), ("stdout", writing), ("stderr", writing)]
    for descriptor, (name, flags) in enumerate(streams):
        opened = os.open(os.path.join("..", name), flags, 0o600)
        os.dup2(opened, descriptor)
        os.close(opened)


def end_quickly(variables: dict[str, object]) -> None:
    """What a program can see of the interpreter's own end, which spends longer on unloading."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    variables.clear()
    gc.collect()
    sys.stdout.flush()
    os._exit(0)


del sys.argv[0]
with open(sys.argv[0], "rb") as script:
    code = compile(script.read(), sys.argv[0], "exec")
for module in PRELOADED.intersection(code.co_names):
    __import__(module)
this_module = sys.modules["__main__"]
main = type(this_module)("__main__")
vars(main).update(__file__=sys.argv[0], __builtins__=sys.modules["builtins"])
if hasattr(gc, "freeze"):
    # Otherwise each fork's last collection copies every page.
    gc.freeze()

serve()
take_streams()
sys.modules["__main__"] = main
# An exception, and so `exit()`, ends the interpreter in its own way.
exec(code, vars(main))
end_quickly(vars(main))
