"""What the recorder and the reader agree on. docs/formats.md describes it field by field."""

import dataclasses
from datetime import datetime

import msgspec

from jungle_motion.motion import sensitivity
from jungle_motion.recording.deals import Deal
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.game_events import GameEvent
from jungle_motion.referee.setup import Setup

NAME = "jungle-motion-recording"
VERSION = 3

LARGEST = 4 * 2**30  # bytes, on the disk and decompressed alike
LONGEST_LINE = 8 * 2**20  # the header of a resumed game holds all its earlier calls
LONGEST_GAME = 7 * 24 * 3600.0  # seconds

# A gzip header with a comment. It tells the recorder's own files, whose end mark is left
# uncompressed so that it shows in their last bytes, from those that someone compressed again.
GZIP_HEADER = b"\x1f\x8b\x08\x10\0\0\0\0\0\xff" + b"Jungle Motion\0"

Record = GameEvent | AnyCall


class Judges(msgspec.Struct, frozen=True):
    """The versions of the detector and the referee that gave a recording's verdicts."""

    detector: int
    referee: int


TODAYS_JUDGES = Judges(sensitivity.DETECTOR_VERSION, timing.VERSION)


class Header(msgspec.Struct, frozen=True):
    format: str
    version: int
    program: str
    date: datetime
    judged_by: Judges
    setup: Setup
    deal: Deal | None  # of a game with a deck
    history: tuple[AnyCall, ...]


class End(msgspec.Struct, frozen=True):
    """The game was played to its end, at this time."""

    end: float


def spelled_out(value: object) -> object:
    """With every default written, so that changing one later cannot change an old game."""
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        fields = {config.tag_field: config.tag} if config.tag_field else {}
        named = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        whole = fields | {name: spelled_out(field) for name, field in named}
        return list(whole.values()) if config.array_like else whole
    if dataclasses.is_dataclass(value):
        return {f.name: spelled_out(getattr(value, f.name)) for f in dataclasses.fields(value)}
    if isinstance(value, tuple | list):
        return [spelled_out(item) for item in value]
    return value
