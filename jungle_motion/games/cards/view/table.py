"""The table on screen. A frame is a function of the sight, so a replay may jump or slow down."""

from collections.abc import Hashable, Iterable

from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.results.confetti import draw_confetti
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.happenings import timed_cues
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.layout.areas import TableLayout
from jungle_motion.games.cards.view.messages import message_bar, panels
from jungle_motion.games.cards.view.messages.card_help import CardHelp
from jungle_motion.games.cards.view.pieces import bubbles, centre, flights, piles, totem
from jungle_motion.games.cards.view.pieces.taken_back import TakenBackCards
from jungle_motion.games.cards.view.players import arms, badges, labels, race, seats
from jungle_motion.games.cards.view.preload import pixels_drawn, preload
from jungle_motion.games.tug import view as tug
from jungle_motion.referee.sight import Gathering, Hidden, Over, Playing, Replaying, Sight, Tugging
from jungle_motion.rules.cards import Card, Special
from jungle_motion.ui.sound.cues import Cue

_STALE = 0.7  # A sound that fell due longer ago than this was jumped over in a replay.


class TableView:
    def __init__(self, seen: set[Special] | None = None) -> None:
        """`seen` holds the special cards already explained this evening, and is added to."""
        self._card_help = CardHelp(set() if seen is None else seen)
        self._taken_back = TakenBackCards()
        self._layout: TableLayout | None = None
        self._frame_began = 0
        self._sounded: set[Hashable] = set()
        self._counting_in = False

    def draw(self, canvas: Canvas, sight: Sight, display: DisplayState) -> None:
        """The whole frame, from the back to the front."""
        frame = Frame(canvas, sight, display)
        self._layout, self._frame_began = frame.layout, pixels_drawn()
        piles.FACES.suit(canvas.scale)
        board = flights.board_at_rest(sight)
        taken_back, slid = self._taken_back.sliding(sight)
        helping = display.card_help and not display.caption
        explained = self._card_help.explained(sight) if helping else None

        draw_backdrop(canvas, None if frame.reduced_motion else sight.now, race.darkness(frame))
        if isinstance(sight.phase, Replaying):
            panels.draw_replay(frame, sight.phase)
            return
        centre.draw_ring(frame)
        if not frame.entered(1):
            return
        seats.draw_halos(frame)
        totem.draw_rays(frame)
        centre.draw_stump(frame, board.pot)
        totem.draw_impact(frame)
        bubbles.draw_bubbles(frame)
        piles.draw_mats(frame, board)
        bubbles.draw_suds(frame)
        judged = isinstance(sight.phase, Gathering | Tugging)
        if judged:  # The cards no longer count, so the arms may pass over them.
            piles.draw_piles(frame, board)
        posed = arms.posed_arms(frame)
        arms.draw_arms(frame, posed)
        seats.draw_seats(frame, board)
        badges.draw_badges(frame, board)
        piles.draw_pile_sizes(frame, board)
        missing = [arm for arm in posed if frame.taker not in (None, arm.hand)]
        arms.draw_paws(frame, missing)
        totem.draw_totem(frame)
        arms.draw_paws(frame, [arm for arm in posed if frame.taker in (None, arm.hand)])
        centre.draw_count(frame)
        if not judged:  # A card that is being flipped passes in front of the labels.
            labels.draw_labels(frame, frozenset(taken_back))
        piles.draw_lifting(frame)
        for hand, card in () if frame.reduced_motion else taken_back.items():
            piles.draw_sliding_back(frame, hand, card, slid)
        if not judged:
            piles.draw_piles(frame, board)
        totem.draw_winner(frame)
        if isinstance(sight.phase, Tugging):
            tug.draw_tug(frame, sight.phase)
        elif cards := race.stake(frame):
            centre.draw_stake(frame, cards)
        else:
            centre.draw_pot_label(frame, board.pot)
        flights.draw_flights(frame)
        race.draw_gains(frame)
        if judged:
            labels.draw_labels(frame, frozenset(taken_back))
        if isinstance(sight.phase, Over) and not frame.reduced_motion:
            draw_confetti(canvas, canvas.rect, sight.now - sight.phase.since)
        panel = panels.draw_panel(frame)
        if frame.entered(2):
            message_bar.draw_bar(frame, None if panel else message_bar.message(frame, explained))

    def prepare(self, canvas: Canvas, sight: Sight, cards: Iterable[Card]) -> None:
        """Draws a few sprites ahead of need. It may be called in any frame.

        `cards` are those that may come up, the soonest first: a large deck does not all fit.
        """
        preload(Frame(canvas, sight, DisplayState()), cards, self._frame_began)
        self._frame_began = pixels_drawn()

    def cues(self, sight: Sight) -> list[tuple[Cue, int | None]]:
        """The sounds that have fallen due since the last call, each with its hand."""
        due = {(c.cue, c.hand, c.mark): c for c in timed_cues(sight) if c.at <= sight.now}
        cues = [
            (timed.cue, timed.hand)
            for key, timed in due.items()
            if key not in self._sounded and sight.now - timed.at < _STALE
        ]
        if self._counting_in and isinstance(sight.phase, Playing):
            cues.insert(0, (Cue.GO, None))
        self._sounded, self._counting_in = set(due), isinstance(sight.phase, Hidden)
        return cues

    def pan(self, hand: int) -> float:
        """Where a seat was last drawn, from -1 at the left to 1 at the right."""
        return self._layout.pan(hand) if self._layout else 0.0
