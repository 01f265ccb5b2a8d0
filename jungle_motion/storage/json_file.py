"""A small JSON file that the game alone writes. One that is damaged is set aside, never lost."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage import disk
from jungle_motion.storage.folders import data_folder
from jungle_motion.textfiles import excerpt, fault, left_alone, read_text, too_new

Content = TypeVar("Content", bound=msgspec.Struct)


class _Label(msgspec.Struct):
    version: int = 1


class JsonFile(Generic[Content]):
    def __init__(
        self,
        name: str,
        kind: type[Content],
        version: int,
        unreadable: str,
        warn: Callable[[str], object],
    ) -> None:
        """`unreadable` says what damage costs. It is marked with N_, and has a `{detail}`."""
        self.path = data_folder() / name
        self._kind, self._version, self._unreadable, self._warn = kind, version, unreadable, warn
        self._saved = b""
        self._damaged = self._left_alone = False

    def load(self) -> Content | None:
        try:
            if not self.path.is_file():
                return None
            text = read_text(self.path)
            version = msgspec.json.decode(text, type=_Label, strict=False).version
            if version > self._version:
                self._left_alone = True
                self._warn(left_alone(too_new(self.path, version, self._version)))
                return None
            content = msgspec.json.decode(text, type=self._kind, strict=False)
        except (OSError, UserError, msgspec.DecodeError, RecursionError) as error:
            self._damaged = True
            detail = excerpt(str(error).removeprefix(str(self.path)).lstrip(",: "), 120)
            self._warn(str(fault(self.path, None, _(self._unreadable).format(detail=detail))))
            return None
        self._saved = encoded(content)
        return content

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


def encoded(content: msgspec.Struct | None) -> bytes:
    """A copy that another thread can write."""
    return msgspec.json.format(msgspec.json.encode(content)) + b"\n" if content else b""
