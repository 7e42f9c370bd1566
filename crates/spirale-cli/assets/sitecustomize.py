"""Looks for an array of the whole plane for as long as a program runs."""

import os
import threading
import time

from spirale_plane import end_if_holding_plane


def watch(side: int) -> None:
    while True:
        time.sleep(0.02)
        end_if_holding_plane(side)


threading.Thread(target=watch, args=[int(os.environ["SPIRALE_PLANE_SIDE"])], daemon=True).start()
