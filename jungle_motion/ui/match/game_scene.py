"""What every scene at the table shares: a sight, drawn and sounded."""

from dataclasses import replace
from itertools import chain, zip_longest

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.view.table import TableView
from jungle_motion.referee.sight import (
    Dealing,
    Gathering,
    Hidden,
    Over,
    Playing,
    Replaying,
    Sight,
    Tugging,
)
from jungle_motion.rules.table import Table
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.sound.cues import Cue

_OPENING = 15.0  # seconds
_EXPLAINED_FOR = 8.0  # Bubbles are, until this many seconds from the deal.


class TableScene(Scene):
    def __init__(self, app: App, dealt: Table, sight: Sight) -> None:
        super().__init__(app)
        self.sight = sight
        self._view = TableView(app.explained)
        self._dealt = dealt
        self._each = max(map(dealt.cards_of, dealt.hands))

    @property
    def table(self) -> Table:
        """With its hidden cards, so that they can be drawn ahead of need."""
        return self._dealt

    @property
    def cards_count(self) -> bool:
        phase = self.sight.phase
        return not (isinstance(phase, Dealing | Gathering | Replaying | Over) or self.halted)

    @property
    def halted(self) -> bool:
        return self.sight.halted

    @property
    def tension(self) -> float | None:
        """Rises as the leader's draw pile runs out, to 1 on a last card."""
        board = self.sight.board
        if self.halted or isinstance(self.sight.phase, Replaying | Over):
            return None
        if isinstance(self.sight.phase, Tugging):
            return 1.0
        fewest = min((board.draw[hand] for hand in board.showing.playing), default=0)
        return max(0.0, 1 - fewest / min(self._each, 10))

    def display_state(self) -> DisplayState:
        settings = self.app.settings
        return DisplayState(
            head_starts=self._head_starts,
            opening=self.sight.now < _EXPLAINED_FOR,
            card_help=settings.card_help,
            reduced_motion=settings.reduced_motion,
        )

    @property
    def _head_starts(self) -> dict[int, int]:
        """For the hands that still hold what they were dealt, as the game begins."""
        dealt, sight = self._dealt, self.sight
        if (
            not dealt.options.shares
            or sight.now > _OPENING
            or not isinstance(sight.phase, Dealing | Playing)
        ):
            return {}
        untouched = (hand for hand in dealt.hands if sight.board.draw[hand] == dealt.cards_of(hand))
        return {hand: self._each - dealt.cards_of(hand) for hand in untouched}

    def show(self, sight: Sight) -> None:
        self.sight = sight
        for cue, hand in self._view.cues(sight):
            self.sound(cue, hand)

    def sound(self, cue: Cue, hand: int | None) -> None:
        if hand is None:
            self.app.speakers.play(cue)
        else:
            self.app.speakers.play(cue, self._view.pan(hand), self.sight.seats[hand].animal)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self.sight, replace(self.display_state(), caption=self.caption))
        if isinstance(self.sight.phase, Dealing | Gathering | Hidden):
            soonest_first = chain.from_iterable(zip_longest(*self.table.draw))
            self._view.prepare(canvas, self.sight, filter(None, soonest_first))

    @property
    def caption(self) -> str | None:
        return None
