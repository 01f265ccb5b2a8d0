"""The files behind a path: itself, or those in an app's folder or zip. Nothing is unpacked."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import cast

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

    @contextmanager
    def opened(self) -> Iterator[io.BufferedReader]:
        with _faults_of(self.path), self._open() as file:
            yield file

    def _open(self) -> io.BufferedReader:
        if not self.member:
            return self.path.open("rb")
        archive, entry = self.member
        # Python unpacks the other methods without any limit on memory.
        if entry.flag_bits & 1 or entry.compress_type not in (0, zipfile.ZIP_DEFLATED):
            raise fault(self.path, None, "it is encrypted or unusually compressed; unpack the zip")
        if entry.file_size > max(_SMALL, BEST_COMPRESSION * entry.compress_size):
            cause = f"it would unpack to over {BEST_COMPRESSION} times its size, unlike any log"
            raise fault(self.path, None, f"{cause}; is it the right file?")
        return cast(io.BufferedReader, archive.open(entry))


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
                files = [LogFile(path, path.stat().st_size)]
        yield files


def files_beside(path: Path) -> list[LogFile]:
    with suppress(OSError, UserError):
        return _in_folder(path.parent, depth=0)
    return []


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
        if len(name.parts) <= DEEPEST + 1 and _may_be_log(name.name) and not entry.is_dir():
            files.append(LogFile(path.joinpath(*name.parts), entry.file_size, (archive, entry)))
    return files


def _in_folder(folder: Path, depth: int = DEEPEST) -> list[LogFile]:
    entries = list(islice(_entries(folder, depth), MOST_FILES + 1))
    if len(entries) > MOST_FILES:
        raise _too_many(folder)
    files = []
    for path in entries:
        with suppress(OSError):
            if _may_be_log(path.name) and stat.S_ISREG((status := path.stat()).st_mode):
                files.append(LogFile(path, status.st_size))
    return files


def _entries(folder: Path, depth: int) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        for entry in entries:
            yield folder / entry.name
            if depth and entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                with suppress(OSError):
                    yield from _entries(folder / entry.name, depth - 1)


def _may_be_log(name: str) -> bool:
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
