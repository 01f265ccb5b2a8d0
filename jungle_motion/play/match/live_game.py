"""A game that is being played now, on the same clock as the controllers."""

from msgspec.structs import replace

from jungle_motion.events import ControllerEvent, HandEvent
from jungle_motion.play.match.game import Game
from jungle_motion.rules.table import Table


class LiveGame:
    """Each frame: `hear` what came, `update`, draw the `sight`, and `present`."""

    def __init__(self, game: Game, now: float) -> None:
        self.game = game
        self.now = game.referee.start  # on the game's own clock
        self.sight = game.referee.sight(self.now)
        self._began = now - self.now

    @property
    def table(self) -> Table:
        return self.game.referee.ledger.table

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

    def present(self, now: float) -> None:
        self.game.present(self.game_time(now))
