"""The cup that is being played, kept on disk so that it outlasts a crash."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec import Meta

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.levels import Level
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage import disk
from jungle_motion.storage.folders import data_folder
from jungle_motion.textfiles import excerpt, fault, read_text

VERSION = 1
FEWEST_GAMES, MOST_GAMES = 3, 5
ABSENT = 0  # in place of a place


class Entrant(msgspec.Struct):
    animal: Animal
    name: str = ""
    person: str = ""  # their key in profiles.toml; a guest and a bot have none
    controller: str = ""
    bot: Level | None = None
    welcome: Annotated[int, Meta(ge=0, le=1000)] = 0  # the points that a latecomer started with
    places: list[Annotated[int, Meta(ge=ABSENT, le=MOST_HANDS)]] = []  # in each game so far


class Cup(msgspec.Struct):
    twists: Annotated[tuple[str, ...], Meta(min_length=FEWEST_GAMES, max_length=MOST_GAMES)]
    played: Annotated[int, Meta(ge=0)] = 0
    entrants: list[Entrant] = []
    version: int = VERSION

    def __post_init__(self) -> None:
        fit = all(len(entrant.places) == self.played for entrant in self.entrants)
        if not fit or self.played > len(self.twists) or (self.played and not self.entrants):
            raise ValueError("`played` does not fit the twists and the places")

    @property
    def over(self) -> bool:
        return self.played == len(self.twists)


class _Label(msgspec.Struct):
    version: int = VERSION


class CupFile:
    def __init__(self, warn: Callable[[str], object]) -> None:
        self.path = data_folder() / "cup.json"
        self._warn = warn
        self._saved = b""
        self._damaged = self._left_alone = False

    def load(self) -> Cup | None:
        try:
            if not self.path.is_file():
                return None
            text = read_text(self.path)
            version = msgspec.json.decode(text, type=_Label, strict=False).version
            if version > VERSION:
                self._leave_to_newer(version)
                return None
            cup = msgspec.json.decode(text, type=Cup, strict=False)
        except (OSError, UserError, msgspec.DecodeError, RecursionError) as error:
            self._damaged = True
            cause = _("the cup cannot be read ({detail}), so a new one begins")
            detail = str(error).removeprefix(str(self.path)).lstrip(",: ")
            self._warn(str(fault(self.path, None, cause.format(detail=excerpt(detail, 120)))))
            return None
        self._saved = encoded(cup)
        return cup

    def save(self, data: bytes) -> None:
        """Takes what `encoded` gave. Raises OSError, and tries again next time."""
        if self._left_alone or (data == self._saved and not self._damaged):
            return
        if self._damaged and self.path.is_file():
            disk.set_aside(self.path)
        self._damaged = False
        if data:
            disk.replace(self.path, data)
        else:
            self.path.unlink(missing_ok=True)
        self._saved = data

    def _leave_to_newer(self, version: int) -> None:
        self._left_alone = True
        cause = _(
            "written by a newer Jungle Motion (format {found:g}; this one reads up to "
            "{known}); update the game to use it"
        ).format(found=min(version, 10**6), known=VERSION)
        why = fault(self.path, None, cause)
        self._warn(_("{fault}. The file is left as it is.").format(fault=why))


def encoded(cup: Cup | None) -> bytes:
    """A copy that another thread can write."""
    return msgspec.json.format(msgspec.json.encode(cup)) + b"\n" if cup else b""
