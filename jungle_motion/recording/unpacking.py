"""A recording's text, in blocks of whole lines and in flat memory, compressed or not."""

import codecs
import os
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from jungle_motion.language import _
from jungle_motion.recording.format import LARGEST, LONGEST_LINE
from jungle_motion.textfiles import encoding_of, fault, unreadable

BLOCK = 2**16  # bytes
MOST_SQUEEZED = 100  # times; a game's text shrinks about tenfold, a gzip bomb a thousandfold
_PIECE = 2**14  # bytes read at a time
_GZIP = b"\x1f\x8b"


class _Damaged(Exception):
    pass


class Unpacker:
    """Gives (the number of a block's first line, the block). Only the last may lack a newline."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cut_short = False  # known at the end: the compressed stream was not closed

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        line, rest = 1, b""
        try:
            with self._open() as file:
                for text in _as_utf8(self._unpacked(file)):
                    rest += text
                    if len(rest) > LONGEST_LINE and rest.find(b"\n", 0, LONGEST_LINE + 1) < 0:
                        cause = _("this line is longer than the limit of {size} MiB")
                        raise _Damaged(cause.format(size=LONGEST_LINE // 2**20))
                    if whole := rest.rfind(b"\n", -len(text)) + 1:
                        block, rest = rest[:whole], rest[whole:]
                        yield line, block
                        line += block.count(b"\n")
        except OSError as error:
            raise unreadable(self.path, error) from error
        except _Damaged as error:
            raise fault(self.path, line, str(error)) from error
        if rest:
            yield line, rest

    def is_compressed(self) -> bool:
        with self._open() as file:
            return file.read(len(_GZIP)) == _GZIP

    def _open(self) -> BinaryIO:
        if self.path.is_fifo() or self.path.is_char_device():
            cause = _("a recording cannot be read from a pipe or a device; save it to a file")
            raise fault(self.path, None, cause)
        if self.path.stat().st_size > LARGEST:
            raise fault(self.path, None, _too_large())
        return self.path.open("rb")

    def _unpacked(self, file: BinaryIO) -> Iterator[bytes]:
        pieces = _pieces(file)
        first = next(pieces, b"")
        pieces = chain([first], pieces)
        return self._inflated(pieces) if first.startswith(_GZIP) else pieces

    def _inflated(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        # Not the gzip module, which drops the last text that it could read from a cut file.
        inflate = zlib.decompressobj(zlib.MAX_WBITS | 16)
        packed = unpacked = 0
        for piece in pieces:
            packed += len(piece)
            text = b""
            while piece or (text and not inflate.eof):
                if inflate.eof:
                    inflate = zlib.decompressobj(zlib.MAX_WBITS | 16)
                try:
                    text = inflate.decompress(piece, BLOCK)
                except zlib.error as error:
                    cause = _("the compressed data is damaged here or soon after; use another copy")
                    raise _Damaged(cause) from error
                piece = inflate.unused_data if inflate.eof else inflate.unconsumed_tail
                unpacked += len(text)
                if unpacked > LARGEST:
                    raise _Damaged(_too_large())
                if unpacked > MOST_SQUEEZED * (packed + _PIECE):
                    cause = _("it unpacks to over {times} times its size, which no game does")
                    raise _Damaged(cause.format(times=MOST_SQUEEZED))
                yield text
        self.cut_short = not inflate.eof


def _too_large() -> str:
    return _("larger than the limit of {size} GiB for a recording").format(size=LARGEST // 2**30)


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    left = _written_size(file)
    file.seek(0)
    while piece := file.read(min(_PIECE, left)):
        left -= len(piece)
        yield piece


def _written_size(file: BinaryIO) -> int:
    """Leaves out the zeros with which a power cut can pad a file."""
    size = file.seek(0, os.SEEK_END)
    file.seek(max(0, size - 12))
    if any(file.read()):  # gzip's own trailer may end in a few
        return size
    start = file.seek(max(0, size - 2**22))
    return start + len(file.read(size - start).rstrip(b"\0"))


def _as_utf8(texts: Iterator[bytes]) -> Iterator[bytes]:
    """Undoes what an editor or a Windows shell may have done to the text."""
    texts = filter(None, texts)
    first = next(texts, b"")
    texts = chain([first], texts)
    if (encoding := encoding_of(first)) != "utf-8":
        # JSON has no such escapes, so the line with a bad byte is named, and not garbled.
        texts = (text.encode() for text in codecs.iterdecode(texts, encoding, "backslashreplace"))
    if b"\r" in first[:-2] and b"\n" not in first:
        texts = (text.replace(b"\r", b"\n") for text in texts)
    return texts
