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
from jungle_motion.ui.table.frame import Frame

_THICKEST = 4  # cards that a draw pile is drawn with


def active_hand(frame: Frame) -> int | None:
    """Whom everyone is waiting for."""
    return frame.board.turn if isinstance(frame.phase, Playing) else None


def halo_sprite(frame: Frame) -> Surface:
    side = frame.canvas.px(frame.layout.seats[0].animal.width * 1.6)
    return picture("jungle/table", (side, side), part="halo")


def draw_halo(frame: Frame) -> None:
    if (hand := active_hand(frame)) is not None:
        frame.canvas.blit(halo_sprite(frame), frame.layout.seats[hand].animal.center)


def draw_seats(frame: Frame, board: Board) -> None:
    for hand, (seat, area) in enumerate(zip(frame.sight.seats, frame.layout.seats, strict=True)):
        mood, (x, y) = frame.mood(hand), area.animal.midbottom
        if mood is Mood.WINNING:
            y -= 14 * abs(frame.sway(1.1, hand * 0.13))
        elif mood is Mood.FOULED:
            x += 4 * frame.sway(1.5)
        elif hand == active_hand(frame):
            y -= 8 * abs(frame.sway(0.9))
        else:
            y += 2 * frame.sway(0.3, hand * 1.3)
        time = 0 if frame.reduced_motion else frame.now
        size, inward = area.animal.width, area.side > 0
        if not frame.away(hand):
            draw_animal(
                frame.canvas, seat.animal, (x, y), size, mood, time=time, facing_left=inward
            )
        _draw_plate(frame, hand, board.draw[hand])


def _draw_plate(frame: Frame, hand: int, cards: int) -> None:
    canvas, area, seat = frame.canvas, frame.layout.seats[hand], frame.sight.seats[hand]
    plate, unit = area.plate, area.unit
    widgets.board(canvas, plate, ANIMAL_COLOURS[seat.animal])
    if cards:
        deck = deck_sprite(canvas.px(area.deck.width), min(_THICKEST, (cards + 2) // 3))
        canvas.blit(deck, area.deck.midbottom, "midbottom")
    y = plate.centery - 2 * unit
    count = plate.centerx + area.side * 8 * unit, y
    canvas.text(str(cards), count, 44 * unit, INK, max_width=58 * unit)
    corner = plate.centerx + area.side * 66 * unit, y
    battery = frame.display.batteries.get(hand, 1)
    if hand in frame.display.missing:
        widgets.icon(canvas, "unplugged", corner, 52 * unit)
    elif battery <= widgets.LOW_BATTERY:
        widgets.battery(canvas, corner, battery, 56 * unit)
    else:
        widgets.kind_icon(canvas, seat.device.kind, corner, 44 * unit)


@cached
def deck_sprite(size: int, thickness: int) -> Surface:
    step = max(1, size // 16)
    deck = Surface((size, size + step * (thickness - 1)), pygame.SRCALPHA)
    for layer in reversed(range(thickness)):
        deck.blit(card_back(size), (0, layer * step))
    return deck
