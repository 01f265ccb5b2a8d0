"""What a phone may send, and the decoder that refuses anything else."""

from http import HTTPStatus
from itertools import pairwise
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

LARGEST_BODY = 16_384  # bytes
MOST_INPUTS = 300
COUNTS_PER_G, RANGE_G = 1000, 16
LONGEST_HOLD = 0.1  # A report must vouch for all but its last so many seconds.

Seconds = Annotated[float, Meta(ge=0, le=1e10)]
Serial = Annotated[int, Meta(ge=0, le=2**53)]
Count = Annotated[int, Meta(ge=-RANGE_G * COUNTS_PER_G, le=RANGE_G * COUNTS_PER_G)]


class Refused(Exception):
    """A request is turned down. The reason never quotes it, so it is safe to log and to send."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Removed(Refused):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.FORBIDDEN, "removed")  # The page looks for this very word.


class Join(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    code: Annotated[str, Meta(max_length=32)]
    rate_hz: Annotated[int, Meta(ge=50, le=250)] | None = None  # A phone that taps has none.
    language: Annotated[str, Meta(max_length=8)] = "en"
    claimed: Serial = 0  # when its user last turned to this tab, on the phone's calendar


class Name(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """This is the only free text. The game tidies it, and only ever shows it as text."""

    name: Annotated[str, Meta(min_length=1, max_length=200)]


class Answer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    choice: Annotated[int, Meta(ge=-(2**31), le=2**31)]


class Touch(msgspec.Struct, frozen=True, array_like=True, tag="touch", gc=False):
    t: Seconds
    control: Literal["flip", "grab", "pause", "up", "down", "left", "right"]
    down: bool


class Motion(msgspec.Struct, frozen=True, array_like=True, tag="motion", gc=False):
    t: Seconds
    x: Count
    y: Count
    z: Count


class Report(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All of a phone's inputs that the game has not yet acknowledged, on the phone's clock."""

    session: Serial
    sent: Seconds
    until: Seconds  # No later report will have a new input from before this time.
    first: Serial  # This many inputs of the session came before those below.
    # Decoded as tuples of many lengths, these would fill CPython's free lists with megabytes.
    inputs: Annotated[list[Touch | Motion], Meta(max_length=MOST_INPUTS)] = []
    echo: tuple[Seconds, Seconds] | None = None  # The last reply's `clock`, and when it came.
    leaving: bool = False

    def __post_init__(self) -> None:
        stamps = [*(each.t for each in self.inputs), self.until, self.sent]
        if any(later < earlier for earlier, later in pairwise(stamps)):
            raise ValueError("stamps are out of order")
        if self.sent - self.until > LONGEST_HOLD:
            raise ValueError("too little is vouched for")


Message = TypeVar("Message", Join, Name, Answer, Report)


def decode(body: bytes, kind: type[Message]) -> Message:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Refused(HTTPStatus.BAD_REQUEST, "the message is malformed") from None
