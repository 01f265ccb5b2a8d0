"""Draws sprites before they are needed, a few a frame, so that no reveal makes a frame late."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from jungle_motion.drawing.art.backdrop import clearing_by_night
from jungle_motion.drawing.art.cache import SPRITES
from jungle_motion.drawing.art.characters import Mood, face_sprite
from jungle_motion.drawing.cards.faces import FACES, card_back, card_face
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, GOLD, ICE, RED
from jungle_motion.games.cards.board import Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.messages import message_bar, panels
from jungle_motion.games.cards.view.pieces import bubbles, centre, flights, heap, piles, totem
from jungle_motion.games.cards.view.players import arms, race, seats
from jungle_motion.rules.cards import Card, Special

_PIXELS_A_FRAME = 40_000  # at 1080p, a card face or a handful of small sprites
_BUSY = 0.25  # A frame that needed this much of its share for itself preloads nothing.


def pixels_drawn() -> int:
    return SPRITES.pixels_drawn + FACES.pixels_drawn


class Preloader:
    """It goes through what is wanted once in each lull, as even looking sprites up takes time."""

    def __init__(self) -> None:
        self._lull: Hashable = None
        self._wanted: Iterator[object] = iter(())
        self._frame_began = pixels_drawn()

    def begin_frame(self) -> None:
        self._frame_began = pixels_drawn()

    def go_on(self, frame: Frame, cards: Iterable[Card]) -> None:
        """Asks for sprites in turn, until this frame has drawn its share."""
        share = _PIXELS_A_FRAME * min(1, frame.canvas.scale**2)
        if pixels_drawn() > self._frame_began + _BUSY * share or not frame.seated:
            return
        lull = frame.phase.since, len(frame.seated), frame.canvas.surface.size
        if lull != self._lull:
            self._lull, self._wanted = lull, _wanted(frame, cards)
        while pixels_drawn() < self._frame_began + share and next(self._wanted, None) is not None:
            pass


def _wanted(frame: Frame, cards: Iterable[Card]) -> Iterator[object]:
    """The most urgent first."""
    canvas, size = frame.canvas, frame.card_pixels
    if isinstance(frame.phase, Gathering):
        yield from heap.burial_sprites(frame)
        yield from panels.panel_sprites(frame, frame.phase)
        yield from race.gain_sprites(frame, frame.phase)
    # No more than the store holds, or the last would push out the first.
    room = FACES.budget * 3 // 4 // (4 * size**2)
    faces = (card_face(card, size) for card in islice(dict.fromkeys(cards), room))
    hands = range(len(frame.sight.seats))
    yield from islice(faces, len(hands))
    yield from bubbles.bubble_sprites(frame)
    yield from centre.rings(frame)
    yield from race.track_sprites(frame)
    yield card_back(size)
    yield seats.halo_sprite(frame)
    yield piles.shine_sprite(frame, CREAM)
    yield from (piles.pile_sprite(frame, cards) for cards in (2, piles.MIDDLING, piles.THICK))
    yield from arms.paw_sprites(frame)
    yield from islice(faces, len(hands))
    yield piles.shade_sprite(frame)
    yield seats.rain_sprite(frame)
    yield seats.laugh_sprite(frame)
    yield from (piles.shine_sprite(frame, colour) for colour in (GOLD, RED))
    yield from (piles.mat_sprite(frame, colour) for colour in (GOLD, RED, ICE))
    yield from totem.totem_sprites(frame)
    for mood in (Mood.WINNING, Mood.FOULED, Mood.BLINKING, Mood.WAVING, Mood.LAUGHING):
        yield from (seats.seated_sprite(frame, hand, mood) for hand in hands)
    yield from centre.bursts(frame)
    yield from (card_face(special, canvas.px(message_bar.TOKEN)) for special in Special)
    yield seats.halo_sprite(frame, "flames")
    yield clearing_by_night(canvas.surface.get_size())
    yield from faces
    yield from flights.flying_cards(frame)
    for seat, area in zip(frame.sight.seats, frame.layout.seats, strict=True):
        yield piles.mat_sprite(frame, ANIMAL_COLOURS[seat.animal])
        yield face_sprite(seat.animal, canvas.px(area.token.width))
