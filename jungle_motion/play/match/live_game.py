"""A game that is being played now, on the same clock as the controllers."""

from msgspec.structs import replace

from jungle_motion.events import ControllerEvent, HandEvent
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.play.match.game import Game
from jungle_motion.play.party.practice import WILD
from jungle_motion.referee.happenings import Happening, SwungWildly
from jungle_motion.referee.ledger import Ledger

_GENTLY = 2.5  # seconds


class LiveGame:
    """Each frame: `hear` what came, `update`, tell the `happenings`, draw, and `present`."""

    def __init__(self, game: Game, now: float) -> None:
        self.game = game
        self.now = game.referee.start  # on the game's own clock
        self.sight = game.referee.sight(self.now)
        self._began = now - self.now
        self._watcher = Watcher(game.setup)
        self._wild_at: dict[int, float] = {}

    @property
    def ledger(self) -> Ledger:
        return self.game.referee.ledger

    @property
    def too_wild(self) -> frozenset[int]:
        """The hands that have just swung hard enough to be a danger."""
        return frozenset(hand for hand, t in self._wild_at.items() if self.now - t < _GENTLY)

    def game_time(self, t: float) -> float:
        """Converts a time on the controllers' clock."""
        return t - self._began

    def hear(self, event: ControllerEvent) -> None:
        if isinstance(event, HandEvent) and self.game.seats_at(event.controller):
            t = self.game_time(event.t)
            if t >= self.game.referee.start:
                self.game.feed(replace(event, t=t))

    def begin_frame(self, now: float) -> None:
        self.now = self.game_time(now)

    def update(self) -> None:
        self.sight = self.game.frame(self.now)

    def happenings(self) -> list[Happening]:
        """Those since the last call."""
        happened, self.game.happened = self.game.happened, []
        for hand, seat in enumerate(self.sight.seats):
            if self.game.referee.motion(hand) > WILD and hand not in self.too_wild:
                self._wild_at[hand] = self.now
                happened.append(SwungWildly(self.now, hand, seat=seat))
        return happened + self._watcher.new_in(self.sight)

    def present(self, now: float) -> None:
        self.game.present(self.game_time(now))
