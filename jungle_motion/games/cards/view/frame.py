"""One frame of the table: all that its parts need in order to draw themselves."""

from dataclasses import dataclass
from functools import cached_property

from jungle_motion.drawing.art.characters import Mood
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import ease_in_out, ease_out, progress, sway
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.board import CardBoard, Choosing, Gathering, TableSight
from jungle_motion.games.cards.view.layout.areas import TableLayout
from jungle_motion.games.cards.view.layout.tables import table_layout
from jungle_motion.referee import timing
from jungle_motion.referee.sight import Dealing, Hidden, Over, Phase, Playing, Racing
from jungle_motion.rules.rulings import Outcome, Reason

SNATCH = 0.26  # An animal's leap to the totem, or back, takes this many seconds.
LUNGE = 0.16  # An arm without a handicap takes this long to reach the totem.
BIG_FOUL, HUGE_FOUL = 4, 10  # From so many cards, they are heaped on the animal, and then bury it.
_CAUGHT = 0.35  # A fouler's paw is seen to flinch from the totem for this long.
_CROWD, _HINTS_STAY = 6, 12.0  # hands, and seconds from the deal
_ENTRANCE = 0.04
_PULL = 0.14
_HOLDING = 0.45  # The winner's arm holds the totem for this long before the animal leaps.


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    sight: TableSight
    display: DisplayState

    @cached_property
    def layout(self) -> TableLayout:
        return table_layout(len(self.sight.seats), self.canvas.width)

    @property
    def board(self) -> CardBoard:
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

    def entered(self, turn: int) -> bool:
        """As the deal begins, the table's parts come on in turn, so that no frame is slow."""
        return (
            not isinstance(self.phase, Dealing) or self.now >= self.phase.since + turn * _ENTRANCE
        )

    @cached_property
    def seated(self) -> list[int]:
        """The hands whose animals have come to the table."""
        return [hand for hand in range(len(self.sight.seats)) if self.entered(3 + hand)]

    def hints(self, hand: int) -> float:
        """How plainly a seat shows its keys, from 0 to 1. At a crowded table they soon fade."""
        stopped = isinstance(self.phase, Hidden)
        is_awaited = isinstance(self.phase, Playing) and (
            hand == self.board.turn or self.phase.prompt
        )
        if len(self.sight.seats) < _CROWD or self.display.caption or stopped or is_awaited:
            return 1
        return 1 - self.moved(_HINTS_STAY, 1.0)

    @property
    def settled_board(self) -> CardBoard:
        """The board that tells who leads. A verdict counts from when its cards are in the air."""
        if isinstance(self.phase, Gathering) and self.now >= self.phase.cards_fly_at:
            return self.phase.after
        return self.board

    @property
    def resting(self) -> frozenset[int]:
        """The hands whose grab would not count just now."""
        return self.display.missing | self.sight.resting

    @property
    def placing(self) -> bool:
        """Whether the paws are piling up on the totem, in a round of `hands`."""
        if isinstance(self.phase, Gathering):
            return self.phase.reason is Reason.HANDS
        return isinstance(self.phase, Racing) and self.phase.placing

    @cached_property
    def arrivals(self) -> dict[int, tuple[float, float]]:
        """When each grabbing paw sets off and arrives, the soonest first. A handicap slows it."""
        onsets, handicaps = [], True
        if isinstance(self.phase, Racing):
            onsets = list(self.phase.entries)
        elif isinstance(self.phase, Gathering):
            entries, tuggers = self.phase.verdict.entries, self.phase.verdict.tuggers
            onsets = [(e.hand, e.onset) for e in entries if not tuggers or e.hand in tuggers]
            handicaps = self.phase.verdict.outcome is not Outcome.FOUL
        times = {
            hand: (onset, onset + LUNGE + max(0, self.sight.seats[hand].delay) * handicaps)
            for hand, onset in onsets
        }
        return dict(sorted(times.items(), key=lambda item: item[1][1]))

    @cached_property
    def taker(self) -> int | None:
        """Who has won the totem."""
        match self.phase:
            case Racing(winner=winner, placing=False) | Choosing(winner=winner):
                return winner
            case Gathering(verdict=verdict) if verdict.outcome is Outcome.WIN and not self.placing:
                return None if verdict.challenge else verdict.hand
            case Over(ranking=ranking) if self.sole_winner:
                return ranking[0][0]
        return None

    @cached_property
    def pull(self) -> float:
        """How far the winner has pulled the totem off its stump, from 0 to 1."""
        if self.taker not in self.arrivals:
            return self.leap
        _onset, arrival = self.arrivals[self.taker]
        pulled = 1 if self.reduced_motion else ease_out(self.moved(arrival, _PULL))
        return pulled * (1 - self._homecoming)

    @cached_property
    def leap(self) -> float:
        """How far the winner has got from its seat to the stump, from 0 to 1."""
        match self.phase:
            case _ if self.taker is None:
                return 0
            case Gathering(since=since) as phase:
                arrival = self.arrivals[self.taker][1]
                leaps = min(max(since, arrival) + _HOLDING, since + 2 * _HOLDING)
                at_once = self.reduced_motion or _follows_a_choice(phase)
                there = 1 if at_once else self.moved(leaps, SNATCH)
                return ease_in_out(max(0, there - self._homecoming))
            case Over(since=since):
                return ease_in_out(self.moved(since, SNATCH))
        return float(isinstance(self.phase, Choosing))

    @property
    def _homecoming(self) -> float:
        if isinstance(self.phase, Gathering):
            return self.moved(self.phase.until - SNATCH, SNATCH)
        return 0

    @cached_property
    def big_fouler(self) -> int | None:
        """Who has fouled, and takes enough cards to be laughed at."""
        phase = self.phase
        if isinstance(phase, Gathering) and phase.verdict.outcome is Outcome.FOUL:
            return phase.verdict.hand if phase.cards >= BIG_FOUL else None
        return None

    @cached_property
    def buried(self) -> int | None:
        """Who gets a heap of cards on the stump. After look-alikes, the panel has the heap."""
        phase = self.phase
        in_a_panel = isinstance(phase, Gathering) and phase.reason is Reason.LOOK_ALIKE
        return None if in_a_panel else self.big_fouler

    @cached_property
    def hauled(self) -> float:
        """How far that animal has got from its seat to the stump, from 0 to 1."""
        if self.buried is None or not isinstance(self.phase, Gathering):
            return 0
        there = self.moved(self.phase.since + _CAUGHT, SNATCH)
        return ease_in_out(max(0, there - self.moved(self.phase.cards_fly_at, SNATCH)))

    def laughs(self, hand: int) -> bool:
        """A partner has nothing to laugh at."""
        fouler = self.big_fouler
        return fouler is not None and not self.board.showing.partners(hand, fouler)

    def away(self, hand: int) -> bool:
        """Whether this hand's animal has left its seat for the stump."""
        return (hand == self.taker and self.leap > 0) or (hand == self.buried and self.hauled > 0)

    def shows_arm(self, hand: int) -> bool:
        playing = hand in self.board.showing.playing and not isinstance(self.phase, Over)
        return playing and hand in self.seated and not self.away(hand)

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
                if self.laughs(hand) or hand == verdict.fooled_by:
                    return Mood.LAUGHING
                won = verdict.outcome is Outcome.WIN and hand == verdict.hand
                if won or hand not in phase.after.showing.playing:
                    return Mood.WINNING
            case Racing(winner=winner, placing=False) | Choosing(winner=winner) if hand == winner:
                return Mood.WINNING
            case Playing(nudge=True) if hand == self.board.turn:
                return Mood.WAVING
        return Mood.WAITING


def gain(board: CardBoard, phase: Gathering, hand: int) -> int:
    """How many more cards a hand has after the verdict than at `board`, which it judged."""
    return phase.after.cards_left(hand) - board.cards_left(hand)


def _follows_a_choice(phase: Gathering) -> bool:
    verdict = phase.verdict
    waited = verdict.t - verdict.entries[0].onset - timing.TUG_OF_WAR * bool(verdict.tuggers)
    return verdict.reason is Reason.MATCH and waited > timing.CHOICE
