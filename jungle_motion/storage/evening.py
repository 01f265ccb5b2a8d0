"""evening.json: who is here, and who has a part in the cup or the saved game. It holds no names."""

from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.levels import Level
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.form import Form
from jungle_motion.storage.profiles import Sensitivity
from jungle_motion.storage.records import Record

VERSION = 1


class Backing(msgspec.Struct, frozen=True):
    game: int  # its seed
    hand: Annotated[int, Meta(ge=0, lt=MOST_HANDS)]


class SavedPlayer(msgspec.Struct, omit_defaults=True):
    id: str
    animal: Animal
    device: Device
    level: Level
    person: str = ""  # their key in profiles.toml
    arrival: int | None = None  # their turn to be the host; None if they are not here
    waits: bool = False  # in the queue
    is_bot: bool = False
    sitting_out: bool = False
    needs_a_level: bool = False
    has_played: bool = False
    has_left: bool = False
    form: Form = msgspec.field(default_factory=Form)
    games_in_a_row: int = 0
    turn_to_get_up: int = 0
    is_offered_a_seat: bool = False
    backing: Backing | None = None
    fan_points: int = 0
    # A guest has nowhere else to keep these.
    nickname: str = ""
    controller: str = ""  # It offers them first.
    sensitivities: dict[str, Sensitivity] = {}
    record: Record | None = None


class SavedEvening(msgspec.Struct):
    changed: Annotated[datetime, Meta(tz=True)] | None = None
    ended: bool = True  # The host quit between games.
    players: list[SavedPlayer] = []
    # The seeds of the latest games that were counted. A full disk leaves a recording with no end.
    counted: list[int] = []
    version: int = VERSION
    # By the seed of each unfinished game, the ids of those who lose it if it is never resumed
    losing: dict[int, list[str]] = {}
