"""Keeps a second copy of the game from taking the first one's remotes, or its game in progress."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from jungle_motion.errors import UserError
from jungle_motion.language import N_
from jungle_motion.storage.folders import data_folder


@contextmanager
def only_copy() -> Iterator[None]:
    """The system lets go of the lock however the game ends, so a crash leaves nothing to clear."""
    with ExitStack() as stack:
        with suppress(OSError):  # A disk that cannot hold a lock is no reason not to play.
            data_folder().mkdir(parents=True, exist_ok=True)
            file = stack.enter_context((data_folder() / "open.lock").open("ab"))
            try:
                _lock(file.fileno())
            except (BlockingIOError, PermissionError):
                message = N_("the game is already open; go to its window, or close it")
                raise UserError(message) from None
        yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
