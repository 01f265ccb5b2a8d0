"""The phones that were seated or removed tonight, kept on disk so that they outlast a crash."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage import disk
from jungle_motion.storage.folders import data_folder
from jungle_motion.textfiles import excerpt, read_text
from jungle_motion.threads import BackgroundJobs

TONIGHT = timedelta(hours=8)
MOST_REMEMBERED = 100
_LONGEST_WAIT = 2.0  # A disk that hangs holds up closing for this many seconds.

Digest = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]  # of a phone's secret
Moment = Annotated[datetime, Meta(tz=True)]
Port = Annotated[int, Meta(ge=1, le=65535)]


class Place(msgspec.Struct, frozen=True):
    """Where an open page looks for the game."""

    host: str
    ports: tuple[Port, Port]  # for http and for https


class Removal(msgspec.Struct, frozen=True):
    at: Moment
    animal: Animal | None = None  # It tells the host which phone this was. No name is stored.


class _Stored(msgspec.Struct, frozen=True):
    version: Literal[1] = 1
    place: Place | None = None
    seated: dict[Digest, Moment] = {}  # when each last had a seat
    removed: dict[Digest, Removal] = {}


def tonights_path() -> Path:
    return data_folder() / "phones.json"


class Tonight:
    def __init__(self, path: Path | None = None, tell: Callable[[str], None] = print) -> None:
        """Without a path, nothing outlasts this run. `tell` may be called on another thread."""
        self._path, self._tell = path, tell
        self._writer, self._failing = BackgroundJobs("phones' file"), False
        # This is replaced and never changed, so threads can share it.
        self._stored = self._load(path) if path else _Stored()

    @property
    def place(self) -> Place | None:
        return self._stored.place if self._seated() or self.removed() else None

    def was_seated(self, digest: str) -> bool:
        return digest in self._seated()

    def removed(self) -> dict[str, Removal]:
        return {key: each for key, each in self._stored.removed.items() if _is_tonight(each.at)}

    def note_place(self, place: Place) -> None:
        if place != self._stored.place:
            self._change(place, self._seated(), self.removed())

    def note_seated(self, digests: Iterable[str]) -> None:
        """A phone that had been removed is let back in by this."""
        if fresh := dict.fromkeys(digests, datetime.now(UTC)):
            removed = {key: each for key, each in self.removed().items() if key not in fresh}
            self._change(self._stored.place, self._seated() | fresh, removed)

    def note_removed(self, digest: str, animal: Animal | None) -> None:
        seated = {key: at for key, at in self._seated().items() if key != digest}
        removal = Removal(datetime.now(UTC), animal)
        self._change(self._stored.place, seated, self.removed() | {digest: removal})

    def wait(self) -> None:
        """Until the file has been written."""
        self._writer.wait(_LONGEST_WAIT)

    def _seated(self) -> dict[str, datetime]:
        return {key: at for key, at in self._stored.seated.items() if _is_tonight(at)}

    def _change(
        self, place: Place | None, seated: dict[str, datetime], removed: dict[str, Removal]
    ) -> None:
        latest = sorted(seated.items(), key=lambda pair: pair[1])[-MOST_REMEMBERED:]
        self._stored = _Stored(1, place, dict(latest), removed)
        if (path := self._path) and (seated or removed):
            self._writer.add(lambda: self._save(path))

    def _save(self, path: Path) -> None:
        text = msgspec.json.format(msgspec.json.encode(self._stored)) + b"\n"
        try:
            disk.replace(path, text, private=True)
        except OSError as error:
            if not self._failing:
                line = _("{file} cannot be saved ({cause}). After a restart, phones must scan.")
                self._tell(line.format(file=path.name, cause=error.strerror))
            self._failing = True
        else:
            self._failing = False

    def _load(self, path: Path) -> _Stored:
        try:
            if path.is_file():
                return msgspec.json.decode(read_text(path), type=_Stored)
        except (OSError, UserError, msgspec.DecodeError, RecursionError) as error:
            line = _("{file} cannot be read ({cause}), so phones must scan the code again.")
            cause = excerpt(str(error).removeprefix(str(path)).lstrip(",: "), 120)
            self._tell(line.format(file=path.name, cause=cause))
            with suppress(OSError):  # It holds nothing lasting, and would warn at every launch.
                path.unlink()
        return _Stored()


def _is_tonight(moment: datetime) -> bool:
    """The computer's clock may have been put back since."""
    return abs(datetime.now(UTC) - moment) < TONIGHT
