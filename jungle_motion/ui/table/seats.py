"""Each hand's animal, its draw pile, and what it has to say."""

import pygame
from pygame import Surface

from jungle_motion.language import _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Board, Gathering, Playing
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui import widgets
from jungle_motion.ui.art.cache import cached
from jungle_motion.ui.art.characters import Mood, draw_animal, draw_face
from jungle_motion.ui.art.pictures import picture
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.cards.faces import card_back
from jungle_motion.ui.palette import ANIMAL_COLOURS, CREAM, EMBER, GOLD, ICE, INK, RED
from jungle_motion.ui.table.layout import Place
from jungle_motion.ui.table.shot import Shot, take_off
from jungle_motion.ui.table.words import milliseconds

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


def draw_labels(shot: Shot, taken_back: frozenset[int]) -> None:
    canvas, showing = shot.canvas, shot.board.showing
    if showing.shift:
        for hand in showing.playing:
            place = shot.layout.places[showing.pile_of(hand)]
            size = 76 * place.unit
            x = place.perch.centerx - place.side * (place.perch.width - size) / 2
            draw_face(canvas, shot.sight.seats[hand].animal, (x, place.perch.top + size / 2), size)
    for hand, (seat, place) in enumerate(zip(shot.sight.seats, shot.layout.places, strict=True)):
        if not _draw_reaction(shot, hand):
            _draw_name_or_keys(canvas, place, seat, shot.extras.key_labels.get(hand))
        if seat.handicap:
            handicap = f"+{milliseconds(seat.handicap)}"
            widgets.pill(canvas, handicap, place.lap, max(24, 22 * place.unit), ICE, symbol="clock")
        top = place.perch.centerx, max(place.perch.top, place.animal.top - 36)
        if tag := _tag(shot, hand, hand in taken_back):
            text, colour = tag
            widgets.pill(canvas, text, top, 30 * place.unit, colour, "midtop", place.perch.width)


def _tag(shot: Shot, hand: int, taken_back: bool) -> tuple[str, str] | None:
    phase = shot.phase
    void = isinstance(phase, Gathering) and phase.reason is Reason.SIGNAL_LOST
    if hand in shot.extras.missing or (void and shot.mood(hand) is Mood.ASLEEP):
        return _("No signal"), RED
    if gain := _gain(shot, hand):
        return _("+{cards} cards").format(cards=gain) if gain > 1 else _("+1 card"), RED
    if hand in shot.extras.gently:
        return _("Gently!"), EMBER
    if taken_back:
        return _("Put back"), CREAM
    if isinstance(phase, Playing) and phase.nudge and hand == shot.board.turn:
        return _("Your turn!"), GOLD
    return None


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


def _gain(shot: Shot, hand: int) -> int:
    phase = shot.phase
    if not isinstance(phase, Gathering) or shot.now < take_off(phase) - 0.3:
        return 0
    return sum(cards for _source, target, cards in phase.transfers if target == hand)


@cached
def deck_sprite(size: int, thickness: int) -> Surface:
    step = max(1, size // 16)
    deck = Surface((size, size + step * (thickness - 1)), pygame.SRCALPHA)
    for layer in reversed(range(thickness)):
        deck.blit(card_back(size), (0, layer * step))
    return deck


def _draw_reaction(shot: Shot, hand: int) -> bool:
    """Returns whether this hand has a time to show."""
    if not isinstance(shot.phase, Gathering):
        return False
    verdict, place = shot.phase.verdict, shot.layout.places[hand]
    entry = next((entry for entry in verdict.entries if entry.hand == hand), None)
    if entry:
        colours = {Outcome.WIN: GOLD, Outcome.FOUL: RED} if hand == verdict.hand else {}
        colour, time = colours.get(verdict.outcome, CREAM), milliseconds(entry.reaction)
        size, where = 33 * place.unit, (place.perch.centerx, place.perch.bottom - 24 * place.unit)
        widgets.pill(shot.canvas, time, where, size, colour, max_width=place.perch.width)
    return entry is not None


def _draw_name_or_keys(
    canvas: Canvas, place: Place, seat: Seat, keys: tuple[str, str] | None
) -> None:
    unit, x = place.unit, place.perch.centerx
    y, cap = place.perch.bottom - 23 * unit, 42 * unit
    if keys is None:
        name = seat.animal.label
        canvas.text(name, (x, y), 30 * unit, max_width=place.perch.width - 8, outline=INK)
        return
    widths = [widgets.key_width(canvas, key, cap) + cap * 0.85 for key in keys]
    if sum(widths) <= place.perch.width:
        spots = (x - widths[1] / 2 - 2, y), (x + widths[0] / 2 + 2, y)
    else:  # the flip key goes on the animal's lap, above the handicap
        spots = (x, place.lap[1] - (cap if seat.handicap else 0)), (x, y)
    symbols: tuple[widgets.Icon, ...] = "flip", "grab"
    for key, symbol, width, (across, down) in zip(keys, symbols, widths, spots, strict=True):
        widgets.icon(canvas, symbol, (across - width / 2 + cap * 0.42, down), cap * 0.85)
        widgets.key_cap(canvas, key, (across + width / 2, down), cap, "midright")
