"""Taking removed people out of the recordings on disk."""

import hashlib
import os
import re
import shutil
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from jungle_motion.recording import version_1
from jungle_motion.recording.packing import Packer
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.unpacking import Unpacker

_MARK = ".forget-"
_SEATED = b'"seated"'
_END_MARK = re.compile(rb'\{\s*"end"\s*:\s*([-+.e0-9]+)\s*\}\s*\Z')


class Forgotten:
    """The keys of removed people, each marked by an empty file, which fits on a full disk.

    A mark is named by a hash, since a key that was typed by hand is itself a name.
    """

    def __init__(self, folder: Path, files: list[Path]) -> None:
        self._folder = folder
        self.from_earlier = frozenset(path.name for path in files if path.name.startswith(_MARK))
        self._marks = set(self.from_earlier)

    def __contains__(self, key: object) -> bool:
        return bool(self._marks and key and isinstance(key, str)) and _mark(key) in self._marks

    def __bool__(self) -> bool:
        return bool(self._marks)

    def add(self, key: str) -> None:
        self._marks.add(_mark(key))
        self.save()

    def save(self) -> None:
        with suppress(OSError):  # Each later sweep tries again.
            self._folder.mkdir(parents=True, exist_ok=True)
            for mark in tuple(self._marks):
                (self._folder / mark).touch()

    def clear_earlier(self) -> None:
        self._marks -= self.from_earlier
        for mark in self.from_earlier:
            (self._folder / mark).unlink(missing_ok=True)


def _mark(key: object) -> str:
    return _MARK + hashlib.sha256(str(key).encode(errors="replace")).hexdigest()[:16]


class GuestCopy:
    """A recording in which these people's seats are guests'. All else stays, line for line.

    The methods raise UserError if the recording is damaged.
    """

    def __init__(self, game: Recording, people: Container[str]) -> None:
        self._path, self._version, self._people = game.path, game.version, people
        self._unpacker = Unpacker(game.path)

    def differs(self) -> bool:
        return any(old != new for old, new in self._blocks())

    def write(self, draft: Path) -> None:
        """Raises OSError."""
        blocks = (new for _old, new in self._blocks())
        if self._unpacker.is_compressed():
            self._pack(blocks, draft)
        else:
            with draft.open("wb") as file:
                file.writelines(blocks)
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):  # Some kinds of disk have no permissions.
            shutil.copystat(self._path, draft)

    def _pack(self, blocks: Iterator[bytes], draft: Path) -> None:
        end_mark = b""
        with Packer(draft, b"") as packer:
            for block in blocks:
                is_torn = self._unpacker.cut_short and not block.endswith(b"\n")
                if not is_torn and (end := _END_MARK.search(block)):
                    block, end_mark = block[: end.start()], b'{"end":%b}\n' % end[1]
                packer.add(block)
            if end_mark or not self._unpacker.cut_short:
                packer.seal(end_mark)
            packer.sync()

    def _blocks(self) -> Iterator[tuple[bytes, bytes]]:
        """Each as it is, and as it should be."""
        before_header = True
        for _number, block in self._unpacker:
            new = block
            if before_header or _SEATED in block:
                new = b"\n".join(map(self._line, block.split(b"\n")))
            before_header = before_header and block.isspace()
            yield block, new

    def _line(self, line: bytes) -> bytes:
        if _SEATED not in line and b'"seats"' not in line:
            return line
        try:
            record = msgspec.json.decode(line)
        except (msgspec.DecodeError, ValueError, RecursionError):
            # A kill can tear a line between a name and the key that says whose it is.
            return b"".join(line.partition(b'"name"')[:2])
        match record:
            case {"setup": {"seats": list(seats)}}:
                theirs = [*filter(self._is_theirs, seats)]
            case ["seated", _, _, seat, *_]:
                theirs = [*filter(self._is_theirs, [seat])]
            case _:
                theirs = []
        for seat in theirs:
            seat.update(name="", person="")
        return msgspec.json.encode(record) if theirs else line

    def _is_theirs(self, seat: Any) -> bool:
        if not isinstance(seat, dict):
            return False
        person = version_1.person_of(seat) if self._version == 1 else seat.get("person")
        return person in self._people
