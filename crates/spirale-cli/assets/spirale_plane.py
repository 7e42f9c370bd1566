"""Ends a Python program, saying so, if it holds an array of the whole plane. The site uses it too.

Python's memory cannot show that from outside: it goes on growing with every number stored.
"""

import gc
import os


def end_if_holding_plane(side: int) -> None:
    longest_row = side + side // 10
    lengths = [len(thing) for thing in gc.get_objects() if type(thing) is list]
    rows = sum(side <= length <= longest_row for length in lengths)
    if rows >= side // 10 or any(side**2 <= length <= longest_row**2 for length in lengths):
        os.write(2, b"spirale: holds the plane\n")
        os._exit(1)
