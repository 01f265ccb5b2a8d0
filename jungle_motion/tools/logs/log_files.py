"""The files behind a path: itself, or those in an app's folder or zip. Nothing is unpacked."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import IO, Self

from jungle_motion.errors import UserError
from jungle_motion.textfiles import excerpt, fault, unreadable

DEEPEST = 3  # folders
MOST_FILES = 20_000  # An app may save each frame of its camera beside the logs.
LARGEST_INDEX = 2 * 2**20  # bytes of a zip's list of files
BEST_COMPRESSION = 100  # A log shrinks about fivefold, and a zip bomb a thousandfold.

_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".log")
_SMALL = 2**20  # bytes
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)


@dataclass(frozen=True)
class LogFile:
    path: Path  # In a zip, this is the zip's path followed by the member's.
    size: int
    member: tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = None

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(path, path.stat().st_size)

    def read(self, most: int) -> bytes:
        with _faults_of(self.path), self._open() as file:
            return file.read(most)

    def _open(self) -> IO[bytes]:
        if not self.member:
            return self.path.open("rb")
        archive, entry = self.member
        # Python unpacks the other methods without any limit on memory.
        if entry.flag_bits & 1 or entry.compress_type not in (0, zipfile.ZIP_DEFLATED):
            raise fault(self.path, None, "it is encrypted or unusually compressed; unpack the zip")
        if entry.file_size > max(_SMALL, BEST_COMPRESSION * entry.compress_size):
            cause = f"it would unpack to over {BEST_COMPRESSION} times its size, unlike any log"
            raise fault(self.path, None, f"{cause}; is it the right file?")
        return archive.open(entry)


@contextmanager
def files_at(path: Path) -> Iterator[list[LogFile]]:
    """A plain file gives only itself, under the same path."""
    with ExitStack() as stack:
        with _faults_of(path):
            if path.is_dir():
                files = _in_folder(path)
            elif _is_zip(path):
                file = stack.enter_context(_ZipSource(path.open("rb", buffering=0)))
                files = _in_zip(path, stack.enter_context(zipfile.ZipFile(file)))
            else:
                files = [LogFile.at(path)]
        yield files


class _ZipSource(io.BufferedReader):
    """zipfile reads a zip's whole list of files in one go, and is slow to parse a long one."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > LARGEST_INDEX:
            raise _too_many(Path(self.name))
        return super().read(size)


def _is_zip(path: Path) -> bool:
    if not path.is_file():  # A pipe can be read only once.
        return False
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def _in_zip(path: Path, archive: zipfile.ZipFile) -> list[LogFile]:
    if {"[Content_Types].xml", "mimetype"} & {*archive.namelist()}:
        raise fault(path, None, "this is a workbook; save the sheet as CSV")
    files = []
    for entry in archive.infolist():
        name = PureWindowsPath(entry.filename)  # This takes both kinds of slash.
        if name.anchor or ".." in name.parts or not entry.filename.isprintable():
            cause = f"it holds an odd path, `{excerpt(entry.filename, 40)}`"
            raise fault(path, None, f"{cause}; export the log again")
        if len(name.parts) <= DEEPEST + 1 and may_be_log(name.name) and not entry.is_dir():
            files.append(LogFile(path.joinpath(*name.parts), entry.file_size, (archive, entry)))
    return files


def _in_folder(folder: Path) -> list[LogFile]:
    files, seen = [], 0
    for parent, inner, names in os.walk(folder):
        deepest = len(Path(parent).relative_to(folder).parts) == DEEPEST
        inner[:] = [] if deepest else [name for name in inner if not name.startswith(".")]
        if (seen := seen + len(inner) + len(names)) > MOST_FILES:
            raise _too_many(folder)
        files += [Path(parent, name) for name in names if may_be_log(name)]
    return [LogFile.at(path) for path in files if path.is_file()]


def may_be_log(name: str) -> bool:
    """macOS adds a hidden twin of each file to its zips."""
    return name.lower().endswith(_SUFFIXES) and not name.startswith(".")


def _too_many(path: Path) -> UserError:
    return fault(path, None, "it holds too many files to look through; give the log itself")


@contextmanager
def _faults_of(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unreadable(path, error) from error
    except _DAMAGE as error:
        raise fault(path, None, "the zip is damaged or cut short; copy it again") from error
