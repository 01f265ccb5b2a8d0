"""Each hand's animal, and the plate that holds its draw pile."""

import pygame
from pygame import Surface

from jungle_motion.referee.sight import Board, Playing
from jungle_motion.ui import widgets
from jungle_motion.ui.art.cache import cached
from jungle_motion.ui.art.characters import Mood, draw_animal
from jungle_motion.ui.art.pictures import picture
from jungle_motion.ui.cards.faces import card_back
from jungle_motion.ui.palette import ANIMAL_COLOURS, INK
from jungle_motion.ui.table.shot import Shot

_THICKEST = 4  # cards that a draw pile is drawn with


def active_hand(shot: Shot) -> int | None:
    """Whom everyone is waiting for."""
    return shot.board.turn if isinstance(shot.phase, Playing) else None


def halo_sprite(shot: Shot) -> Surface:
    side = shot.canvas.px(shot.layout.places[0].animal.width * 1.6)
    return picture("jungle/table", (side, side), part="halo")


def draw_halo(shot: Shot) -> None:
    if (hand := active_hand(shot)) is not None:
        shot.canvas.blit(halo_sprite(shot), shot.layout.places[hand].animal.center)


def draw_seats(shot: Shot, board: Board) -> None:
    for hand, (seat, place) in enumerate(zip(shot.sight.seats, shot.layout.places, strict=True)):
        mood, (x, y) = shot.mood(hand), place.animal.midbottom
        if mood is Mood.WINNING:
            y -= 14 * abs(shot.sway(1.1, hand * 0.13))
        elif mood is Mood.FOULED:
            x += 4 * shot.sway(1.5)
        elif hand == active_hand(shot):
            y -= 8 * abs(shot.sway(0.9))
        else:
            y += 2 * shot.sway(0.3, hand * 1.3)
        time = 0 if shot.calm else shot.now
        size, inward = place.animal.width, place.side > 0
        if not shot.away(hand):
            draw_animal(shot.canvas, seat.animal, (x, y), size, mood, time=time, facing_left=inward)
        _draw_plate(shot, hand, board.draw[hand])


def _draw_plate(shot: Shot, hand: int, cards: int) -> None:
    canvas, place, seat = shot.canvas, shot.layout.places[hand], shot.sight.seats[hand]
    plate, unit = place.plate, place.unit
    widgets.board(canvas, plate, ANIMAL_COLOURS[seat.animal])
    if cards:
        deck = deck_sprite(canvas.px(place.deck.width), min(_THICKEST, (cards + 2) // 3))
        canvas.blit(deck, place.deck.midbottom, "midbottom")
    y = plate.centery - 2 * unit
    count = plate.centerx + place.side * 8 * unit, y
    canvas.text(str(cards), count, 44 * unit, INK, max_width=58 * unit)
    corner = plate.centerx + place.side * 66 * unit, y
    battery = shot.extras.batteries.get(hand, 1)
    if hand in shot.extras.missing:
        widgets.icon(canvas, "unplugged", corner, 52 * unit)
    elif battery <= widgets.LOW_BATTERY:
        widgets.battery(canvas, corner, battery, 56 * unit)
    else:
        widgets.kind_icon(canvas, seat.kind, corner, 44 * unit)


@cached
def deck_sprite(size: int, thickness: int) -> Surface:
    step = max(1, size // 16)
    deck = Surface((size, size + step * (thickness - 1)), pygame.SRCALPHA)
    for layer in reversed(range(thickness)):
        deck.blit(card_back(size), (0, layer * step))
    return deck
