"""Ends a Python program, saying so, as soon as it holds an array of the whole plane.

Python's memory cannot show that from outside: it goes on growing with every number stored.
"""

import gc
import os
import threading
import time

SIDE = int(os.environ["SPIRALE_PLANE_SIDE"])
LONGEST_ROW = SIDE + SIDE // 10


def watch() -> None:
    while True:
        time.sleep(0.02)
        lengths = [len(thing) for thing in gc.get_objects() if type(thing) is list]
        rows = sum(SIDE <= length <= LONGEST_ROW for length in lengths)
        if rows >= SIDE // 10 or any(SIDE**2 <= length <= LONGEST_ROW**2 for length in lengths):
            os.write(2, b"spirale: holds the plane\n")
            os._exit(1)


threading.Thread(target=watch, daemon=True).start()
