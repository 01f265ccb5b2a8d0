"""Draws sprites before they are needed, a few a frame, so that no reveal makes a frame late."""

from collections.abc import Iterable, Iterator
from itertools import islice

from jungle_motion.referee.sight import Gathering
from jungle_motion.rules.cards import Card, Special
from jungle_motion.ui.art.cache import SPRITES
from jungle_motion.ui.art.characters import Mood, animal_sprite, face_sprite
from jungle_motion.ui.art.pictures import mirrored
from jungle_motion.ui.cards.faces import card_back
from jungle_motion.ui.palette import ANIMAL_COLOURS, CREAM, GOLD, ICE, RED
from jungle_motion.ui.table import centre, flights, panels, piles, seats, sign, totem
from jungle_motion.ui.table.shot import Shot

_PIXELS_A_FRAME = 40_000  # at 1080p, a card face or a handful of small sprites


def pixels_drawn() -> int:
    return SPRITES.pixels_drawn + piles.FACES.pixels_drawn


def warm(shot: Shot, cards: Iterable[Card], frame_began: int) -> None:
    """Asks for sprites in turn, until this frame has drawn its share. Old ones cost nothing.

    `frame_began`: what `pixels_drawn` was then.
    """
    enough = frame_began + _PIXELS_A_FRAME * min(1, shot.canvas.scale**2)
    wanted = _wanted(shot, cards)
    while pixels_drawn() < enough and next(wanted, None) is not None:
        pass


def _wanted(shot: Shot, cards: Iterable[Card]) -> Iterator[object]:
    """The most urgent first."""
    canvas, size = shot.canvas, shot.card_pixels
    if isinstance(shot.phase, Gathering):
        yield from panels.exhibits(shot, shot.phase)
    # No more than the store holds, or the last would push out the first.
    room = piles.FACES.budget * 3 // 4 // (4 * size**2)
    faces = (piles.face(card, size, False) for card in islice(dict.fromkeys(cards), room))
    yield from islice(faces, 2 * len(shot.sight.seats))
    yield card_back(size)
    yield seats.halo_sprite(shot)
    yield piles.shade_sprite(shot)
    yield from (piles.shine_sprite(shot, colour) for colour in (CREAM, GOLD, RED))
    yield from (piles.mat_sprite(shot, colour) for colour in (GOLD, RED, ICE))
    yield from centre.rings(shot)
    yield from centre.bursts(shot)
    yield from (piles.face(special, canvas.px(sign.TOKEN), False) for special in Special)
    for seat, place in zip(shot.sight.seats, shot.layout.places, strict=True):
        for mood in (Mood.WINNING, Mood.FOULED, Mood.BLINKING):
            animal = animal_sprite(seat.animal, mood, canvas.px(place.animal.width))
            yield mirrored(animal) if place.side > 0 else animal
    yield from totem.totem_sprites(shot)
    yield from faces
    yield from flights.flying_cards(shot)
    for seat, place in zip(shot.sight.seats, shot.layout.places, strict=True):
        yield piles.mat_sprite(shot, ANIMAL_COLOURS[seat.animal])
        yield face_sprite(seat.animal, canvas.px(place.token.width))
