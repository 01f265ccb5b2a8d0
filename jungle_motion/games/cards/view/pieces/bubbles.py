"""The bubble that forms round a slower player's card at each flip, and pops when rivals may grab.

It depends only on who has a card up, and never on whether it matches.
"""

from collections.abc import Iterator

from pygame import Surface

from jungle_motion.drawing.art.pictures import packed, picture
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import Point
from jungle_motion.games.cards.board import Gathering, TableSight
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.layout.areas import MAT
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Reason

_SIZES = 1.66, 1.5, 1.36  # in cards, from the longest bubble at the table to the shortest
_SPLASH = 0.22  # Its drops show for this many seconds.


def pops(sight: TableSight) -> dict[int, float]:
    """When each hand's bubble pops, if the newest card brought one."""
    phase, showing = sight.phase, sight.board.showing
    if isinstance(phase, Gathering) and phase.reason is Reason.BUBBLE:  # It explains the verdict.
        return dict.fromkeys(showing.waits_for(phase.verdict.hand or 0), phase.cards_fly_at)
    if not isinstance(phase, Playing) or not phase.revealed:
        return {}
    if Special.HANDS in sight.board.awaiting and not showing.may_grab:
        return {}
    return {hand: phase.since + showing.bubbles[hand] for hand in showing.bubbled}


def draw_bubbles(frame: Frame) -> None:
    """Under the mats, so that a large one does not seem to hold a neighbour's card."""
    for hand, popped in pops(frame.sight).items():
        middle = _middle(frame, hand)
        if frame.now < popped:
            frame.canvas.blit(_sprite(frame, hand, "bubble"), middle)
        elif (splashed := frame.moved(popped, _SPLASH)) < 1:
            frame.canvas.blit(_sprite(frame, hand, "pop"), middle, opacity=1 - splashed**2)


def draw_suds(frame: Frame) -> None:
    """They edge the card itself, where a rival is looking, and show at a crowded table too."""
    for hand, popped in pops(frame.sight).items():
        if frame.now < popped:
            frame.canvas.blit(_suds_sprite(frame), _middle(frame, hand))


def _size(frame: Frame, hand: int) -> float:
    """In cards. A bubble that lasts longer is bigger."""
    bubbles = frame.board.showing.bubbles
    longer = {seconds for seconds in bubbles if seconds > bubbles[hand]}
    return _SIZES[min(len(longer), len(_SIZES) - 1)]


def bubble_sprite(canvas: Canvas, size: float, part: str = "bubble") -> Surface:
    return picture("jungle/bubble", (canvas.px(size), canvas.px(size)), part=part)


def bubble_sprites(frame: Frame) -> Iterator[Surface]:
    for hand, seconds in enumerate(frame.board.showing.bubbles):
        if seconds:
            yield from (_sprite(frame, hand, part) for part in ("bubble", "pop"))
            yield _suds_sprite(frame)


def _middle(frame: Frame, hand: int) -> Point:
    return frame.layout.seats[frame.board.showing.pile_of(hand)].card.center


def _suds_sprite(frame: Frame) -> Surface:
    return packed(bubble_sprite(frame.canvas, (frame.layout.card + 2 * MAT) * 1.2, "suds"))


def _sprite(frame: Frame, hand: int, part: str) -> Surface:
    return bubble_sprite(frame.canvas, frame.layout.card * _size(frame, hand), part)
