"""The race to have no cards: who leads, who is on a last card, and the track that shows it."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Surface

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face, face_sprite
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.easing import ease_in_out
from jungle_motion.drawing.palette import GOLD, INK
from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.games.cards.board import CardBoard, Gathering, on_last_card
from jungle_motion.games.cards.view.frame import Frame, gain
from jungle_motion.language import _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Playing, Racing
from jungle_motion.rules.cards import Special

TOKEN, LEADER_TOKEN = 76, 104
NARROWEST_TRACK = 480
_NIGHTFALL = 0.6
_GAINED, _SHED = "#ff6a55", "#a6f06a"


def cards_left(seats: Sequence[Seat], board: CardBoard) -> dict[Animal, int]:
    """All that each player has to get rid of, face down and face up, with all of their side."""
    hands, partners = range(len(seats)), board.showing.partners
    return {
        seat.animal: sum(board.cards_left(other) for other in hands if partners(hand, other))
        for hand, seat in enumerate(seats)
    }


def leaders(seats: Sequence[Seat], board: CardBoard) -> frozenset[Animal]:
    """Those who went out first, or else have the fewest cards. If most are level, nobody leads."""
    left = cards_left(seats, board)
    out = (frozenset(seats[hand].animal for hand in rank) for rank in board.finished)
    if first := next((rank for rank in out if not any(map(left.get, rank))), None):
        return first
    fewest = min(left.values(), default=0)
    ahead = frozenset(animal for animal, cards in left.items() if cards == fewest)
    return ahead if 2 * len(ahead) <= len(left) else frozenset()


def stake(frame: Frame) -> int:
    """The cards that the first hand on the totem stands to shed, or 0 if no race is on show.

    Until the verdict, it does not depend on whether that hand was right to grab.
    """
    phase, board = frame.phase, frame.board
    racing = isinstance(phase, Racing) and not phase.placing
    won = isinstance(phase, Gathering) and frame.taker is not None
    if not racing and not (won and frame.settled_board is board):
        return 0
    hand = next(iter(frame.arrivals)) if frame.taker is None else frame.taker
    return board.up[hand] + (0 if Special.IN in board.awaiting else board.pot)


def darkness(frame: Frame) -> float:
    """Night falls on the jungle, from 0 to 1, as the first last card comes up."""
    hands, phase = set(on_last_card(frame.sight)), frame.phase
    if hands and isinstance(phase, Playing) and hands <= set(phase.revealed):
        return frame.moved(phase.since, _NIGHTFALL)
    return float(bool(hands))


def draw_gains(frame: Frame) -> None:
    """As the cards fly, each mat says how many its player gains or sheds."""
    phase = frame.phase
    if isinstance(phase, Gathering) and frame.now >= phase.cards_fly_at:
        for hand, sprite in gain_sprites(frame, phase):
            frame.canvas.blit(sprite, frame.layout.seats[hand].card.center)


def gain_sprites(frame: Frame, phase: Gathering) -> Iterator[tuple[int, Surface]]:
    size = frame.canvas.px(frame.layout.card * 0.42)
    for hand in range(len(frame.sight.seats)):
        if cards := gain(frame.board, phase, hand):
            text, colour = (f"+{cards}", _GAINED) if cards > 0 else (f"−{-cards}", _SHED)
            yield hand, lettering(text, size, True, colour, INK)


def draw_track(frame: Frame, room: FRect) -> None:
    """Each player's face stands as far from the flag as that player has cards left."""
    canvas, seats, phase = frame.canvas, frame.sight.seats, frame.phase
    track = box((min(room.width - TOKEN, 1300), 30), room.move(0, 14).center)
    spots = _spots(seats, frame.board, track)
    if isinstance(phase, Gathering):
        flown = ease_in_out(frame.moved(phase.cards_fly_at, phase.until - phase.cards_fly_at))
        after = _spots(seats, phase.after, track)
        spots = {animal: x + (after[animal] - x) * flown for animal, x in spots.items()}
    ahead = leaders(seats, frame.settled_board)
    front, y = max(spots.values()), track.centery - 6
    widgets.meter(canvas, track, (front - track.left) / track.width, GOLD)
    canvas.blit(_flag(frame), (track.right - 4, track.bottom + 4), "midbottom")
    for animal, x in sorted(spots.items(), key=lambda spot: spot[1]):
        size = LEADER_TOKEN if animal in ahead else TOKEN
        draw_face(canvas, animal, (x, y), size)
        if animal in ahead:
            widgets.icon(canvas, "crown", (x, y - size * 0.54), size * 0.56)
    if len(ahead) == 1 and spots[min(ahead)] == front and not frame.settled_board.finished:
        text = _("{name} leads").format(name=next(s.label for s in seats if s.animal in ahead))
        width, gap = canvas.text_width(text, 40) + 70, LEADER_TOKEN * 0.55
        if front + gap + width < track.right:
            widgets.pill(canvas, text, (front + gap, y + 4), 40, GOLD, "midleft")
        elif front - gap - width > sorted(spots.values())[-2] + TOKEN / 2:
            widgets.pill(canvas, text, (front - gap, y + 4), 40, GOLD, "midright")


def track_sprites(frame: Frame) -> Iterator[Surface]:
    yield _flag(frame)
    for size in (TOKEN, LEADER_TOKEN):
        yield from (face_sprite(seat.animal, frame.canvas.px(size)) for seat in frame.sight.seats)


def _flag(frame: Frame) -> Surface:
    return picture("jungle/table", (frame.canvas.px(96),) * 2, part="flag")


def _spots(seats: Sequence[Seat], board: CardBoard, track: FRect) -> dict[Animal, float]:
    """Players who are level stand shoulder to shoulder, so that every face shows."""
    left = cards_left(seats, board)
    share = (sum(left.values()) + board.pot) / len(left)
    longest = max(1.3 * share, *left.values(), 1)
    first, last = track.right - TOKEN * 0.9, track.left + TOKEN / 2
    pitch = min(TOKEN * 0.72, (first - last) / len(left))
    spots, limit = {}, first
    for number, animal in enumerate(sorted(left, key=left.__getitem__), 1):
        wanted = first - (first - last) * left[animal] / longest
        spots[animal] = max(min(wanted, limit), last + pitch * (len(left) - number))
        limit = spots[animal] - pitch
    return spots
