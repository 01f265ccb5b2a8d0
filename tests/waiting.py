"""Waiting for another thread or process."""

import time

PATIENCE = 90  # seconds; a browser can be slow to start, and only a failing test waits this long


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return result
