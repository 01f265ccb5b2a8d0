"""One frame of the table: all that its parts need in order to draw themselves."""

from dataclasses import dataclass
from functools import cached_property

from jungle_motion.referee import timing
from jungle_motion.referee.sight import (
    Board,
    Choosing,
    Gathering,
    Over,
    Phase,
    Playing,
    Racing,
    Sight,
)
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui.art.characters import Mood
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.easing import ease_in_out, progress, sway
from jungle_motion.ui.table.areas import TableLayout
from jungle_motion.ui.table.display_state import DisplayState
from jungle_motion.ui.table.layout import table_layout

SNATCH = 0.26  # An animal's leap to the totem, or back, takes this many seconds.
_HURRIED_FLIGHT = 0.45  # Cards fly faster after a photo finish, to leave time to read it.


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    sight: Sight
    display: DisplayState

    @cached_property
    def layout(self) -> TableLayout:
        return table_layout(len(self.sight.seats), self.canvas.width)

    @property
    def board(self) -> Board:
        return self.sight.board

    @property
    def phase(self) -> Phase:
        return self.sight.phase

    @property
    def now(self) -> float:
        return self.sight.now

    @property
    def reduced_motion(self) -> bool:
        return self.display.reduced_motion

    @property
    def card_pixels(self) -> int:
        return self.canvas.px(self.layout.card)

    def moved(self, since: float, duration: float) -> float:
        """How far a movement has got, from 0 to 1. With reduced motion it takes no time."""
        if self.reduced_motion:
            return float(self.now >= since)
        return progress(self.now - since, duration)

    def sway(self, hertz: float, lead: float = 0) -> float:
        return 0 if self.reduced_motion else sway(self.now + lead, hertz)

    @property
    def sole_winner(self) -> bool:
        """Whether the game is over, and one player has won it, with one hand or two."""
        first = self.phase.ranking[0] if isinstance(self.phase, Over) else ()
        return len({self.sight.seats[hand].animal for hand in first}) == 1

    @cached_property
    def snatch(self) -> tuple[int | None, float]:
        """Who has the totem, and how far its animal has got from its seat, from 0 to 1."""
        match self.phase:
            case Gathering() as phase:
                there = 1 if _follows_a_choice(phase) else self.moved(phase.since, SNATCH)
                # Whoever fouled must be home in time to catch the cards.
                home = cards_fly_at(phase) if phase.verdict.outcome is Outcome.FOUL else phase.until
                back = self.moved(home - SNATCH, SNATCH)
                return _totem_holder(phase), ease_in_out(max(0, there - back))
            case Choosing(winner=winner):
                return winner, 1
            case Over(since=since, ranking=ranking) if self.sole_winner:
                return ranking[0][0], ease_in_out(self.moved(since, SNATCH))
        return None, 0

    def away(self, hand: int) -> bool:
        holder, distance = self.snatch
        return hand == holder and distance > 0

    def mood(self, hand: int) -> Mood:
        phase = self.phase
        if hand in self.display.missing:
            return Mood.ASLEEP
        if isinstance(phase, Over):
            return Mood.WINNING if hand in phase.ranking[0] else Mood.WAVING
        if hand not in self.board.showing.playing:
            return Mood.WINNING
        match phase:
            case Gathering(verdict=verdict):
                if hand in verdict.losers:
                    return Mood.FOULED
                if verdict.outcome is Outcome.VOID and hand == verdict.hand:
                    return Mood.ASLEEP
                won = verdict.outcome is Outcome.WIN and hand == verdict.hand
                if won or hand not in phase.after.showing.playing:
                    return Mood.WINNING
            case Racing(winner=winner, placing=False) | Choosing(winner=winner) if hand == winner:
                return Mood.WINNING
            case Playing(nudge=True) if hand == self.board.turn:
                return Mood.WAVING
        return Mood.WAITING


def cards_fly_at(phase: Gathering) -> float:
    """When the verdict has been shown, and the cards start to fly."""
    return phase.until - (_HURRIED_FLIGHT if phase.verdict.photo_finish else timing.GATHER)


def _follows_a_choice(phase: Gathering) -> bool:
    verdict = phase.verdict
    return verdict.reason is Reason.MATCH and verdict.t - verdict.entries[0].onset > timing.CHOICE


def _totem_holder(phase: Gathering) -> int | None:
    """Who came away with the totem, rightly or wrongly."""
    raced = phase.verdict.outcome in (Outcome.WIN, Outcome.FOUL)
    left_there = phase.reason in (Reason.HANDS, Reason.TOPPLED)
    return phase.verdict.hand if raced and not left_there else None
