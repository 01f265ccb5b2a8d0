"""What the table shows that the referee knows nothing of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from jungle_motion.drawing.easing import Point


@dataclass(frozen=True)
class DisplayState:
    """Mappings and sets go by hand."""

    levels: Mapping[int, float] = field(default_factory=dict)  # live motion in g, for the arms
    tilts: Mapping[int, Point] = field(default_factory=dict)  # across and down, from -1 to 1
    key_labels: Mapping[int, tuple[str, str]] = field(default_factory=dict)  # flip, grab
    batteries: Mapping[int, float] = field(default_factory=dict)  # 0 to 1
    missing: frozenset[int] = frozenset()  # their controller has dropped out
    poor_links: frozenset[int] = frozenset()  # their link may soon cost them a duel
    doubted: frozenset[int] = frozenset()  # their link is late only in duels
    gently: frozenset[int] = frozenset()  # they have just swung wildly
    offers: Mapping[int, float] = field(default_factory=dict)  # of lighter swings; 1 accepts
    head_starts: Mapping[int, int] = field(default_factory=dict)  # cards fewer, before a contest
    opening: bool = False  # The first few cards are coming up.
    live: bool = False  # It is being played now, and so the players can act on it.
    caption: str | None = None  # a line or two from the tutorial or the replay viewer
    card_help: bool = True  # explain each special card the first time that it comes up
    reduced_motion: bool = False
