"""Opens a recording, and gives its records back one at a time, checked."""

import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from jungle_motion.devices import LARGEST_COUNT
from jungle_motion.errors import UserError
from jungle_motion.events import Sample
from jungle_motion.language import _
from jungle_motion.recording import checks, version_1
from jungle_motion.recording.checks import EARLIEST
from jungle_motion.recording.deals import as_dealt
from jungle_motion.recording.format import (
    GZIP_HEADER,
    LONGEST_GAME,
    NAME,
    VERSION,
    End,
    Header,
    Record,
)
from jungle_motion.recording.unpacking import Unpacker
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.game_events import GameEvent, Seated, Tick, Unheard
from jungle_motion.referee.setup import Seat
from jungle_motion.textfiles import excerpt, fault, unreadable


class _Label(msgspec.Struct):
    """The part of the header that no version may change."""

    format: str
    version: int


_EVENT = msgspec.json.Decoder(GameEvent)
_CALL = msgspec.json.Decoder(AnyCall)
_BAD_LINE = (msgspec.DecodeError, ValueError, RecursionError)
_END_MARK = re.compile(rb'\{\s*"end"\s*:')
_SEATED = re.compile(rb'\["seated",.*')
_SEALED = re.compile(rb'\{"end":[-+.e0-9]+\}\n.{0,8}\Z', re.DOTALL)  # then gzip's trailer


class Recording:
    """Any fault in the file is a UserError: the header's at once, a record's when it is reached.

    The seats of the people whose keys are `forgotten` are given as guests'.
    """

    def __init__(self, path: Path, forgotten: Container[str] = ()) -> None:
        self.path = path
        self._forgotten = forgotten
        self._header_line, header = self._read_header()
        seats = tuple(map(self._as_shown, header.setup.seats))
        self.setup = msgspec.structs.replace(header.setup, seats=seats)
        self.version = header.version
        self.history = header.history
        self.date = header.date
        self.judged_by = header.judged_by
        self._decode = _decode_version_1 if header.version == 1 else _EVENT.decode
        # Both are known once `records()` or `calls()` has run out.
        self.finished = False  # the game was played to its end
        self.cut_short = False  # the file stops in mid-stream

    def records(self) -> Iterator[Record]:
        latest: dict[str | None, float] = {}  # each controller's last sample; None: the last tick
        decode = self._decode
        for first, block in self._blocks():
            for number, line in enumerate(block.split(b"\n"), first):
                try:
                    event = decode(line)
                except _BAD_LINE:  # rare enough that trying is quicker than looking first
                    if call := self._other(number, line):
                        yield call
                    continue
                # Nearly every line is a good sample, so that case makes no function call.
                if (
                    type(event) is Sample
                    and latest.get(event.controller, LONGEST_GAME) <= event.t < LONGEST_GAME
                    and abs(event.x) | abs(event.y) | abs(event.z) <= LARGEST_COUNT
                    and not self.finished
                ):
                    latest[event.controller] = event.t
                else:
                    try:
                        self._check_event(event, latest)
                    except ValueError as error:
                        raise self._fault(number, line, error) from error
                    if type(event) is Seated:
                        event = msgspec.structs.replace(event, seat=self._as_shown(event.seat))
                yield event

    def calls(self) -> Iterator[AnyCall]:
        """Events are passed over unread, so their faults are too."""
        for number, block in self._blocks():
            start = 0
            while (brace := block.find(b"{", start)) >= 0:
                number += block.count(b"\n", start, brace)
                start = block.index(b"\n", brace)
                line = block[block.rfind(b"\n", 0, brace) + 1 : start]
                if not line.lstrip().startswith(b"[") and (call := self._other(number, line)):
                    yield call

    def seatings(self) -> list[Seated]:
        """Each change of seat. As in `calls`, a fault in an event is passed over."""
        found = []
        for _number, block in self._blocks():
            for line in _SEATED.findall(block):
                with suppress(*_BAD_LINE):
                    if isinstance(event := self._decode(line), Seated):
                        self._check_event(event, {})
                        found.append(
                            msgspec.structs.replace(event, seat=self._as_shown(event.seat))
                        )
        return found

    def has_end_mark(self) -> bool:
        """Reads only the last bytes, unless the file is no longer as the recorder left it."""
        try:
            with self.path.open("rb") as file:
                if file.read(len(GZIP_HEADER)) == GZIP_HEADER:
                    file.seek(max(0, file.seek(0, os.SEEK_END) - 64))
                    return bool(_SEALED.search(file.read()))
        except OSError as error:
            raise unreadable(self.path, error) from error
        for _call in self.calls():
            pass
        return self.finished

    def _as_shown(self, seat: Seat) -> Seat:
        is_forgotten = seat.person in self._forgotten
        return msgspec.structs.replace(seat, name="", person="") if is_forgotten else seat

    def _read_header(self) -> tuple[int, Header]:
        unpacker = Unpacker(self.path)
        for first, block in unpacker:
            if unpacker.cut_short:  # known only at the last, unfinished line
                break
            if text := block.lstrip():
                number = first + block.count(b"\n", 0, len(block) - len(text))
                return number, self._header(number, text)
        if unpacker.cut_short:
            raise fault(self.path, 1, _("this file stops before its game begins; use another copy"))
        raise fault(self.path, None, _("this file is empty; choose a recorded game"))

    def _header(self, number: int, text: bytes) -> Header:
        line = text.partition(b"\n")[0]
        if NAME.encode() not in line:
            cause = _("this is not a Jungle Motion recording; choose a recorded game")
            if f'"{NAME}"'.encode() in text:  # pretty-printed, say
                cause = _("a recording starts with its header, and has one record on each line")
            raise fault(self.path, number, cause)
        try:
            label = msgspec.json.decode(line, type=_Label)
            if label.version > VERSION:
                cause = _(
                    "recorded by a newer Jungle Motion (format {found}; this one reads up to "
                    "{known}); update the game to open it"
                )
                raise fault(self.path, number, cause.format(found=label.version, known=VERSION))
            checks.check_range("version", label.version, 1, VERSION)
            migrated = version_1.header(line) if label.version == 1 else line
            header = msgspec.json.decode(migrated, type=Header)
            checks.check_setup(header.setup)
            for call in header.history:
                checks.check_call(call, len(header.setup.seats))
            return msgspec.structs.replace(header, setup=as_dealt(header.setup, header.deal))
        except _BAD_LINE as error:
            raise self._fault(number, line, error) from error

    def _blocks(self) -> Iterator[tuple[int, bytes]]:
        """The lines after the header, each with its newline."""
        self.finished = self.cut_short = False
        unpacker = Unpacker(self.path)
        for first, block in unpacker:
            if block.isspace():
                continue
            if not block.endswith(b"\n"):
                if _is_torn(block):
                    self.cut_short = True
                    continue
                block += b"\n"
            skipped = max(0, self._header_line + 1 - first)
            yield first + skipped, block.split(b"\n", skipped)[-1]
        self.cut_short |= unpacker.cut_short

    def _other(self, number: int, line: bytes) -> AnyCall | None:
        """Reads a line that is no good event: a call, the end mark, a blank or a fault."""
        text = line.strip()
        if not text:
            return None
        try:
            self._check_not_over()
            if _END_MARK.match(text):
                checks.check_time(msgspec.json.decode(text, type=End).end, "end")
                self.finished = True
                return None
            if text.startswith(b"["):
                # It is decoded again only to raise the error that names the cause.
                self._decode(line)
            call: AnyCall = _CALL.decode(line)
            checks.check_call(call, len(self.setup.seats))
        except _BAD_LINE as error:
            raise self._fault(number, line, error) from error
        return call

    def _check_event(self, event: GameEvent, latest: dict[str | None, float]) -> None:
        self._check_not_over()
        if not EARLIEST <= event.t <= LONGEST_GAME:
            checks.check_time(event.t)
        if isinstance(event, Tick):
            _advance(latest, None, event.t)
        elif isinstance(event, Sample):
            for axis, count in zip("xyz", (event.x, event.y, event.z), strict=True):
                checks.check_range(axis, count, -LARGEST_COUNT, LARGEST_COUNT)
            _advance(latest, event.controller, event.t)
            checks.check_range("controllers", len(latest), 0, checks.MOST_CONTROLLERS)
        elif isinstance(event, Seated):
            checks.check_hand(event.hand, len(self.setup.seats))
            checks.check_seat(event.seat)
        elif isinstance(event, Unheard):
            checks.check_time(event.until, "until")

    def _check_not_over(self) -> None:
        if self.finished:
            raise ValueError(_("there is more after the end of the game"))

    def _fault(self, number: int, line: bytes, error: Exception) -> UserError:
        if re.search(rb"[\[,:]\s*-?(?:nan|inf)", line, re.IGNORECASE):
            detail = _("a number is NaN or infinite")
        else:
            detail = excerpt(str(error), 200)
        cause = _("{detail}; correct this line, or use another copy of the recording")
        return fault(self.path, number, cause.format(detail=detail))


def _decode_version_1(line: bytes) -> GameEvent:
    changed = b'"button"' in line or b'"seated"' in line
    event: GameEvent = _EVENT.decode(version_1.event(line) if changed else line)
    return event


def _advance(latest: dict[str | None, float], source: str | None, t: float) -> None:
    if t < latest.get(source, t):
        cause = _("time runs backwards, from {before} s to {after} s")
        raise ValueError(cause.format(before=latest[source], after=t))
    latest[source] = t


def _is_torn(last_line: bytes) -> bool:
    try:
        msgspec.json.decode(last_line)
    except _BAD_LINE:
        return True
    return False
