"""How a game is drawn. Only a view imports pygame."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from jungle_motion.drawing.easing import Point
from jungle_motion.gamekit.kind import game_in_sight
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import AnySight, Sight

if TYPE_CHECKING:
    from pygame import FRect

    from jungle_motion.drawing.canvas import Canvas


@dataclass(frozen=True)
class DisplayState:
    """What is shown that the referee knows nothing of. Mappings and sets go by hand."""

    motion: Mapping[int, float] = field(default_factory=dict)  # in g, for the arms
    tilts: Mapping[int, Point] = field(default_factory=dict)  # across and down, from -1 to 1
    key_labels: Mapping[int, tuple[str, str]] = field(default_factory=dict)  # flip, grab
    batteries: Mapping[int, float] = field(default_factory=dict)  # 0 to 1
    missing: frozenset[int] = frozenset()  # their controller has dropped out
    poor_links: frozenset[int] = frozenset()  # their link may soon cost them a duel
    doubted: frozenset[int] = frozenset()  # their link is late only in duels
    gently: frozenset[int] = frozenset()  # they have just swung wildly
    offers: Mapping[int, float] = field(default_factory=dict)  # of lighter swings; 1 accepts
    best: int = 0  # the score to beat, in a game for one
    live: bool = False  # It is being played now, and so the players can act on it.
    caption: str | None = None  # a line or two from the tutorial or the replay viewer
    # The special cards that have had their line of help, which a view adds to. None: give no help.
    explained: set[str] | None = None
    reduced_motion: bool = False
    speaking: bool = False  # The totem's caption is on the screen, in the view's `speech_area`.
    mouth: float = 0.0  # the totem's, from 0, which is shut, to 1


class View(ABC):
    """A frame is a function of the sight, so a replay may jump or slow down."""

    @abstractmethod
    def draw(self, canvas: "Canvas", sight: Sight[Any], display: DisplayState) -> None: ...

    def prepare(self, canvas: "Canvas", sight: Sight[Any], ledger: Any) -> None:
        """Draws sprites ahead of need. For that alone, it gets the ledger with its hidden cards."""
        return

    def tension(self, sight: Sight[Any]) -> float | None:
        """For the drums, from 0 to 1. None rests them."""
        return 1.0

    def is_on_a_last_card(self, sight: Sight[Any]) -> bool:
        """The last card's tune then takes over from the drums."""
        return False

    def speech_area(self, canvas: "Canvas", sight: Sight[Any]) -> "FRect":
        """Where the totem's caption goes. Nothing that the players need may be there."""
        return canvas.top_strip

    def pan(self, hand: int) -> float:
        """Where a hand was last drawn, from -1 at the left to 1 at the right."""
        return 0.0


class Views:
    """A game's own view, and those of the short games that it hands over to."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._views: dict[str, View] = {}

    def of(self, sight: AnySight) -> View:
        kind = game_in_sight(self._setup, sight)
        if kind.name not in self._views:
            self._views[kind.name] = kind.view()
        return self._views[kind.name]
