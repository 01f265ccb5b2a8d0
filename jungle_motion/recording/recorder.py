"""Writes a game down as it is played, without ever making it wait for the disk."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.events import now
from jungle_motion.gamekit.kind import game_named
from jungle_motion.language import _
from jungle_motion.recording.deals import Deal, without_deal
from jungle_motion.recording.format import (
    NAME,
    TODAYS_JUDGES,
    VERSION,
    End,
    Header,
    Record,
    spelled_out,
)
from jungle_motion.recording.packing import Packer
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import AnyCall, Call
from jungle_motion.referee.game_events import Seated
from jungle_motion.referee.setup import Setup
from jungle_motion.textfiles import disk_fault, fault

FLUSH_EVERY = 0.25  # seconds
BATCH = 20_000  # records; large, to keep up with a headless game that seldom yields the GIL
# How long the disk may stall before it is given up, in seconds.
PLAYING_PATIENCE = 120.0  # records pile up in memory meanwhile
CLOSING_PATIENCE = 5.0  # the players wait meanwhile

log = logging.getLogger(__name__)


class Recorder:
    """`history` holds the calls of the interrupted game that this one resumes.

    If the disk fails, `warn` gets one line, on the caller's thread, and the game goes on.
    With `required`, a path that cannot be recorded to is a UserError instead, at once, and closing
    waits until the disk has synced. `after_start` is run on the recorder's thread.
    """

    def __init__(
        self,
        path: Path,
        setup: Setup,
        history: Iterable[AnyCall] = (),
        warn: Callable[[str], object] = log.warning,
        *,
        required: bool = False,
        after_start: Callable[[], object] = lambda: None,
    ) -> None:
        self.path = path
        self._warn = warn
        self._waiting: deque[Record] = deque()
        self._end: End | None = None
        self._trouble: str | None = None  # set by the recorder's thread, told by the game's
        self._open = True
        self._last_progress = now()
        self._closing = threading.Event()
        self._written = threading.Event()
        self._start = partial(_start, path, setup, tuple(history), make_folder=not required)
        self._after_start = after_start
        packer = self._start() if required else None
        threading.Thread(target=self._run, args=(packer,), name="recorder", daemon=True).start()

    def write(self, record: Record) -> None:
        if not self._open:
            return
        self._waiting.append(record)
        if self._trouble:
            self._stop(self._trouble)
        elif len(self._waiting) > BATCH and now() - self._last_progress > PLAYING_PATIENCE:
            self._stop(self._stopped_by(_("the disk is too slow")))

    def finish(self, t: float) -> None:
        """Marks the game as played to its end, and closes."""
        if self._open:
            self._end = End(t)
            self.close()

    def close(self) -> None:
        """Without `finish` before it, this leaves a game that can be resumed."""
        if not self._open:
            return
        self._last_progress = now()
        self._closing.set()
        while not self._written.is_set() and now() - self._last_progress < CLOSING_PATIENCE:
            self._written.wait(FLUSH_EVERY)
        stalled = not self._written.is_set()
        self._stop(self._stopped_by(_("the disk is too slow")) if stalled else self._trouble)

    def wait(self) -> None:
        """For another thread: until nothing more will be written."""
        self._written.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _stop(self, trouble: str | None) -> None:
        self._open = False
        self._closing.set()
        if trouble:
            self._warn(trouble)

    def _stopped_by(self, cause: str) -> str:
        line = _("The rest of this game is not recorded in {file}: {cause}.")
        return line.format(file=self.path, cause=cause)

    def _run(self, started: Packer | None) -> None:
        """The recorder's thread."""
        try:
            with started or self._started_late() as packer:
                while not self._closing.wait(FLUSH_EVERY):
                    self._drain(packer)
                self._drain(packer)
                packer.seal(_encode([self._end]) if self._end else b"")
                if not started:  # The file can be read now, and a sync can take seconds.
                    self._written.set()
                packer.sync()
        except UserError as error:
            self._trouble = _("This game is not being recorded. {fault}").format(fault=error)
        except OSError as error:
            log.info("Cannot write %s: %s", self.path, error)
            self._trouble = self._stopped_by(disk_fault(error))
        except Exception as error:  # a fault of ours must not cost the game, nor pass unseen
            log.exception("The recorder failed")
            self._trouble = self._stopped_by(repr(error))
        finally:
            self._written.set()

    def _started_late(self) -> Packer:
        try:
            return self._start()
        finally:
            self._after_start()

    def _drain(self, packer: Packer) -> None:
        self._last_progress = now()
        left = len(self._waiting)
        for done in range(0, left, BATCH):
            batch = [self._waiting.popleft() for _each in range(min(BATCH, left - done))]
            packer.add(_encode(spelled_out(r) if isinstance(r, _NESTED) else r for r in batch))
            self._last_progress = now()


def _start(path: Path, setup: Setup, history: tuple[AnyCall, ...], make_folder: bool) -> Packer:
    from importlib.metadata import version  # slow to import, so not at start-up

    date = datetime.now().astimezone().replace(microsecond=0)
    program = version("jungle-motion")
    deal = Deal.of(setup) if game_named(setup.game).has_a_deck else None
    game = without_deal(setup), deal, history
    header = Header(NAME, VERSION, program, date, TODAYS_JUDGES, *game)
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if _is_something_else(path):
            cause = _("this file is not a recording that can be replaced; choose another name")
            raise fault(path, None, cause)
        return Packer(path, _encode([spelled_out(header)]))
    except OSError as error:
        cause = _("cannot be written ({cause})").format(cause=disk_fault(error))
        raise fault(path, None, cause) from error


def _is_something_else(path: Path) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return path.is_block_device()
    try:
        Recording(path)
    except UserError:
        return True
    return False


def _plain_number(number: Any) -> Any:
    return number.item()  # numpy's, from the detector


_NESTED = (Call, Seated)  # the other records are flat arrays, which always hold every field
_encode = msgspec.json.Encoder(enc_hook=_plain_number).encode_lines
