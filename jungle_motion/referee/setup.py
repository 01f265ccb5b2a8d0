"""All that a game starts from. With its events, this decides every verdict."""

from enum import StrEnum

import msgspec

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.language import Phrase, Words
from jungle_motion.levels import Level
from jungle_motion.names import short_name
from jungle_motion.referee import timing
from jungle_motion.rules.decks import deal
from jungle_motion.rules.options import Options
from jungle_motion.rules.staging import stage
from jungle_motion.rules.table import Table


class Flipping(StrEnum):
    BY_HAND = "by-hand"  # a slow player is only nudged
    NUDGED = "nudged"  # nudged, then flipped for
    AUTOMATIC = "automatic"


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    """Who plays a hand, and with what."""

    animal: Animal
    device: Device
    threshold: float | None = None  # g; None if this hand grabs with a button
    usual_strength: float = 3.0  # g, of the player's practice grabs
    handicap: float = 0.0  # seconds added to this hand's onsets, in games of earlier releases
    offset: float = 0.0  # seconds added for its kind of controller
    bot: Level | None = msgspec.field(default=None, name="level")  # None if a person plays
    name: str = ""  # A guest has none.
    person: str = ""  # their key in profiles.toml
    player: str = ""  # their identity; a bot that a mode brought has none
    has_voided: bool = False  # Their signal voided a contest in an earlier game tonight.

    @property
    def label(self) -> str:
        """What the screen calls the player."""
        return short_name(self.name) or self.animal.label

    @property
    def called(self) -> Words:
        """The label, for a screen that may be in another language."""
        return short_name(self.name) or Phrase(self.animal.value)

    @property
    def controller(self) -> str:
        return self.device.controller

    @property
    def swings(self) -> bool:
        return self.threshold is not None

    @property
    def delay(self) -> float:
        return self.handicap + self.offset


class HouseRules(msgspec.Struct, frozen=True):
    pace: float = 0.7  # the least time between two reveals
    screen_lag: float = 0.0  # of a slow TV
    flipping: Flipping = Flipping.NUDGED
    winner_chooses: bool = False
    topples: bool = False
    tug_of_war: bool = False  # It settles dead heats, in place of rule 8.
    replays: bool = False  # A photo finish is shown again in slow motion.
    feints: bool = False  # rule 32
    tug_within: float = timing.DEAD_HEAT  # Grabs this close go to the tug of war.
    even_tugs: bool = False  # Earlier releases gave no warning, and counted each half of a shake.


class Setup(msgspec.Struct, frozen=True):
    seed: int
    seats: tuple[Seat, ...]
    options: Options = msgspec.field(default_factory=Options)
    house: HouseRules = HouseRules()
    staged: tuple[str, ...] = ()  # what comes up, in place of a shuffled deal
    mode: str = "custom"  # It has no bearing on the verdicts, and nor has the round.
    round: int = 0  # of a cup or the ladder
    game: str = "cards"
    challenges: tuple[str, ...] = ()  # those that `challenge` cards call, in turn

    def deal(self) -> Table:
        """For a game with a deck. Raises ValueError if none can be played so."""
        if not self.staged:
            return deal(len(self.seats), self.options, self.seed)
        if len(self.staged) != len(self.seats):
            raise ValueError(f"{len(self.staged)} piles are staged for {len(self.seats)} seats")
        return stage(self.staged, (), "", self.options, self.seed)
