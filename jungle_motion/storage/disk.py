"""Changing files so that a crash at any moment leaves the old one or the new one."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


def replace(path: Path, data: bytes, private: bool = False) -> None:
    """Only its owner can read a `private` file. Any other keeps its permissions."""
    path = Path(os.path.realpath(path))  # a link into someone's dotfiles stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError):
        path.open("rb+").close()  # fails for a protected file, which a rename would replace
    with drafting(path) as draft:
        draft.touch(0o600 if private else 0o666)
        draft.write_bytes(data)
        with suppress(OSError):  # there is no old file, or no permissions on this kind of disk
            if not private:
                shutil.copymode(path, draft)


def set_aside(path: Path) -> Path:
    """Copies a file to a fresh name, unless an earlier attempt already has."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    while os.path.lexists(aside := next(names)):
        if aside.is_file() and filecmp.cmp(path, aside, shallow=False):
            return aside
    with drafting(aside) as draft:
        shutil.copyfile(path, draft)
    return aside


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a file to fill, which takes `path`'s place once it is safely on the disk."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        for leftover in path.parent.glob(f".{path.name}.*.draft"):  # a killed game's too
            with suppress(OSError):
                leftover.unlink()
    with suppress(OSError):  # Windows cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
