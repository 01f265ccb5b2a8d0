"""What the screens of the cup, the ladder and the drill share: a title, and a bar of choices."""

from collections.abc import Callable

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.players import Player
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import ROW_HEIGHT, Menu, Row, cycled
from jungle_motion.ui.menus.menu_scene import MenuScene
from jungle_motion.ui.sound.cues import Cue

ShowMatch = Callable[[Match], None]
_TITLE = 116


class BetweenGames(MenuScene):
    """Anyone may work it."""

    welcomes_latecomers = True
    patience = 0.6  # For this many seconds, a press is still meant for the screen before.

    def __init__(self, app: App, dealer: Dealer, show: ShowMatch) -> None:
        super().__init__(app)
        self.dealer, self._show, self._since = dealer, show, app.now
        self.menu = Menu(app, self._all_rows, across=True, party=dealer.party)

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def _all_rows(self) -> list[Row]:
        return [*self.rows(), Row(_("Lobby"), self.app.back)]

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    @property
    def elapsed(self) -> float:
        return self.app.now - self._since

    def play(self, round: int = 0) -> None:
        if self.dealer.can_deal:
            self.app.back()
            self._show(self.dealer.deal(round))
        else:
            self.app.refuse(Phrase("Someone is missing. Wait, or go back to the lobby."))

    def prompt(self, controller: str) -> Prompt:
        return super().prompt(controller) if self.elapsed >= self.patience else WATCH

    def press(self, intent: Intent, controller: str) -> None:
        if self.elapsed >= self.patience:
            super().press(intent, controller)

    def draw(self, canvas: Canvas) -> None:
        safe = canvas.safe
        draw_backdrop(canvas, self.app.ambient_time)
        height = safe.height - _TITLE - ROW_HEIGHT - 26
        self.draw_body(
            canvas, box((min(safe.width, 1760), height), safe.move(0, _TITLE).midtop, "midtop")
        )
        if not self.app.asks_at_the_top:
            top = safe.centerx, safe.top + 52
            widgets.banner(canvas, self.heading, top, max_width=safe.width)
        if self.elapsed >= self.patience:
            bar = box((safe.width, ROW_HEIGHT), safe.move(0, -6).midbottom, "midbottom")
            self.menu.draw_across(canvas, bar)


class ForOne(BetweenGames):
    """The people who are here take turns, with a seat or without."""

    def __init__(
        self, app: App, dealer: Dealer, show: ShowMatch, player: Player | None = None
    ) -> None:
        """Without a `player`, it is for the next in turn, and someone must be seated."""
        super().__init__(app, dealer, show)
        self.player = player or dealer.next_soloist

    def play(self, round: int = 0) -> None:
        if self.player in self.dealer.party.soloists:
            self.dealer.soloist = self.player
            super().play(round)
        else:
            self.app.refuse(Phrase("{name} is not connected.", name=self.player.called))

    def turn_rows(self) -> list[Row]:
        others = any(player is not self.player for player in self.dealer.party.soloists)
        return [Row(_("Next player"), self.pass_on)] if others else []

    def pass_on(self) -> None:
        self.player = cycled(self.dealer.party.soloists, self.player, 1)
        self.app.speakers.play(Cue.JOIN, animal=self.player.animal)
