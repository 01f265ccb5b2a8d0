"""The table on screen. A frame is a function of the sight, so a replay may jump or slow down."""

from collections.abc import Hashable, Iterable

from jungle_motion.referee.sight import Gathering, Hidden, Over, Playing, Sight
from jungle_motion.rules.cards import Card, Special
from jungle_motion.ui.art.backdrop import draw_backdrop
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.table import centre, flights, labels, panels, piles, seats, sign, totem
from jungle_motion.ui.table.beats import beats
from jungle_motion.ui.table.confetti import draw_confetti
from jungle_motion.ui.table.extras import Extras
from jungle_motion.ui.table.memory import FirstSights, SlideBacks
from jungle_motion.ui.table.places import Layout
from jungle_motion.ui.table.shot import Shot
from jungle_motion.ui.table.warming import pixels_drawn, warm

_STALE = 0.7  # a sound that fell due longer ago than this was jumped over


class TableView:
    def __init__(self, seen: set[Special] | None = None) -> None:
        """`seen` holds the special cards already explained this evening, and is added to."""
        self._first_sights = FirstSights(set() if seen is None else seen)
        self._slide_backs = SlideBacks()
        self._layout: Layout | None = None
        self._frame_began = 0
        self._sounded: set[Hashable] = set()
        self._counting_in = False

    def draw(self, canvas: Canvas, sight: Sight, extras: Extras) -> None:
        """The whole frame, from the back to the front."""
        shot = Shot(canvas, sight, extras)
        self._layout, self._frame_began = shot.layout, pixels_drawn()
        piles.FACES.suit(canvas.scale)
        board = flights.lying(sight)
        taken_back, slid = self._slide_backs.sliding(sight)
        helping = extras.card_help and not extras.caption
        explained = self._first_sights.explained(sight) if helping else None

        draw_backdrop(canvas, None if shot.calm else sight.now)
        centre.draw_ring(shot)
        seats.draw_halo(shot)
        totem.draw_rays(shot)
        centre.draw_stump(shot, board.pot)
        totem.draw_arms(shot)
        piles.draw_mats(shot, board)
        seats.draw_seats(shot, board)
        totem.draw_totem_and_paws(shot)
        centre.draw_count(shot)
        gathering = isinstance(sight.phase, Gathering)
        if not gathering:  # a card that is being flipped passes in front of them
            labels.draw_labels(shot, frozenset(taken_back))
        piles.draw_lifting(shot)
        for hand, card in () if shot.calm else taken_back.items():
            piles.draw_sliding_back(shot, hand, card, slid)
        piles.draw_piles(shot, board)
        totem.draw_snatched(shot)
        centre.draw_pot_label(shot, board.pot)
        flights.draw_flights(shot)
        if gathering:
            labels.draw_labels(shot, frozenset(taken_back))
        if isinstance(sight.phase, Over) and not shot.calm:
            draw_confetti(canvas, canvas.rect, sight.now - sight.phase.since)
        panel = panels.draw_panel(shot)
        sign.draw_sign(shot, None if panel else sign.message(shot, explained))

    def prepare(self, canvas: Canvas, sight: Sight, cards: Iterable[Card]) -> None:
        """Draws a few sprites ahead of need. It may be called in any frame.

        `cards` are those that may come up, the soonest first: a large deck does not all fit.
        """
        warm(Shot(canvas, sight, Extras()), cards, self._frame_began)
        self._frame_began = pixels_drawn()

    def cues(self, sight: Sight) -> list[tuple[Cue, int | None]]:
        """The sounds that have fallen due since the last call, each with its hand."""
        due = {(b.cue, b.hand, b.mark): b for b in beats(sight) if b.at <= sight.now}
        cues = [
            (beat.cue, beat.hand)
            for key, beat in due.items()
            if key not in self._sounded and sight.now - beat.at < _STALE
        ]
        if self._counting_in and isinstance(sight.phase, Playing):
            cues.insert(0, (Cue.GO, None))
        self._sounded, self._counting_in = set(due), isinstance(sight.phase, Hidden)
        return cues

    def pan(self, hand: int) -> float:
        """Where a seat was last drawn, from -1 at the left to 1 at the right."""
        return self._layout.pan(hand) if self._layout else 0.0
