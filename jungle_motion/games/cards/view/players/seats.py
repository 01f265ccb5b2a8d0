"""Each hand's animal, and the plate that holds its draw pile."""

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import Mood, animal_sprite
from jungle_motion.drawing.art.pictures import mirrored, packed, picture, turned
from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.cards.faces import card_back
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, GOLD, INK
from jungle_motion.drawing.results.teams import TEAM_COLOURS, team_of
from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.games.cards.board import CardBoard, Gathering, on_last_card
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.players.race import leaders
from jungle_motion.language import _
from jungle_motion.referee.sight import Over, Playing
from jungle_motion.rules.rulings import Outcome

_THICKEST = 4  # cards that a draw pile is drawn with


def active_hand(frame: Frame) -> int | None:
    """Whom everyone is waiting for."""
    return frame.board.turn if isinstance(frame.phase, Playing) else None


def halo_sprite(frame: Frame, part: str = "halo") -> Surface:
    side = frame.canvas.px(frame.layout.seats[0].animal.width * 1.6)
    return picture("jungle/table", (side, side), part=part)


def rain_sprite(frame: Frame) -> Surface:
    width = frame.layout.seats[0].animal.width * 0.7
    return picture(
        "jungle/table", (frame.canvas.px(width), frame.canvas.px(width / 1.5)), part="rain"
    )


def laugh_sprite(frame: Frame) -> Surface:
    size = frame.canvas.px(max(34, frame.layout.seats[0].animal.width * 0.24))
    return turned(lettering(_("Ha ha!"), size, True, GOLD, INK), 8)


def _has_room_to_laugh(frame: Frame, animal: FRect) -> bool:
    """Above an animal may be the message bar, or the heap in the middle of the table."""
    layout = frame.layout
    is_below_the_heap = abs(animal.centerx - layout.winner_spot.centerx) < layout.winner_spot.width
    return animal.top > layout.arena.top + 30 and not is_below_the_heap


def _is_a_slip(frame: Frame) -> bool:
    """A foul of a few cards, which is not worth a cloud."""
    phase = frame.phase
    fouled = isinstance(phase, Gathering) and phase.verdict.outcome is Outcome.FOUL
    return fouled and frame.big_fouler is None


def draw_halos(frame: Frame) -> None:
    """A sun shines behind the animal whose turn it is, and a fire behind one on its last card."""
    if (hand := active_hand(frame)) is not None:
        frame.canvas.blit(halo_sprite(frame), frame.layout.seats[hand].animal.center)
    for hand in on_last_card(frame.sight):
        if not frame.away(hand):
            x, y = frame.layout.seats[hand].animal.center
            frame.canvas.blit(halo_sprite(frame, "flames"), (x, y + 4 * frame.sway(1.3)))


def draw_seats(frame: Frame, board: CardBoard) -> None:
    canvas, ahead = frame.canvas, leaders(frame.sight.seats, frame.settled_board)
    for hand in frame.seated:
        seat, area = frame.sight.seats[hand], frame.layout.seats[hand]
        mood, (x, y) = frame.mood(hand), area.animal.midbottom
        if mood is Mood.WINNING:
            y -= 14 * abs(frame.sway(1.1, hand * 0.13))
        elif mood is Mood.LAUGHING:
            y -= 9 * abs(frame.sway(1.3, hand * 0.17))
        elif mood is Mood.FOULED:
            x += 4 * frame.sway(1.5)
        elif hand == active_hand(frame):
            y -= 8 * abs(frame.sway(0.9))
        else:
            y += 2 * frame.sway(0.3, hand * 1.3)
        if not frame.away(hand):
            size = area.animal.width
            canvas.blit(packed(seated_sprite(frame, hand, mood)), (x, y), "midbottom")
            if mood is Mood.LAUGHING:
                if _has_room_to_laugh(frame, area.animal):
                    canvas.blit(laugh_sprite(frame), (x, y - size * 1.03))
            elif mood is Mood.FOULED and not _is_a_slip(frame):
                canvas.blit(rain_sprite(frame), (x, y - size * 0.98))
            elif seat.animal in ahead and frame.shows_arm(hand):
                widgets.icon(canvas, "crown", (x, y - size * 0.98), max(84, size * 0.46))
        _draw_plate(frame, hand, board, seat.animal in ahead)


def seated_sprite(frame: Frame, hand: int, mood: Mood) -> Surface:
    area, time = frame.layout.seats[hand], 0 if frame.reduced_motion else frame.now
    size = frame.canvas.px(area.animal.width)
    playing = hand in frame.board.showing.playing and not isinstance(frame.phase, Over)
    sprite = animal_sprite(frame.sight.seats[hand].animal, mood, size, time, reaching=playing)
    return mirrored(sprite) if area.side > 0 else sprite


def _draw_plate(frame: Frame, hand: int, board: CardBoard, leading: bool) -> None:
    """The number is of all the hand's cards, face down and face up, so 0 means that it is out."""
    canvas, area, seat = frame.canvas, frame.layout.seats[hand], frame.sight.seats[hand]
    plate, unit, face_down = area.plate, area.unit, board.draw[hand]
    team = team_of(frame.sight, hand)
    widgets.board(
        canvas, plate, ANIMAL_COLOURS[seat.animal] if team is None else TEAM_COLOURS[team]
    )
    if face_down:
        deck = deck_sprite(canvas.px(area.deck.width), min(_THICKEST, (face_down + 2) // 3))
        canvas.blit(deck, area.deck.midbottom, "midbottom")
    y = plate.centery - 2 * unit
    # A verdict shows in the number as soon as its cards are in the air.
    cards = (frame.settled_board if isinstance(frame.phase, Gathering) else board).cards_left(hand)
    tile = box((84 * unit, plate.height + 6 * unit), (plate.centerx + area.side * 5 * unit, y))
    widgets.slab(canvas, tile, GOLD if leading else CREAM)
    canvas.text(str(cards), tile.move(0, -3 * unit).center, 54 * unit, INK, max_width=tile.w - 10)
    corner = plate.centerx + area.side * (plate.width / 2 - 30 * unit), y
    battery = frame.display.batteries.get(hand, 1)
    if hand in frame.display.missing:
        widgets.icon(canvas, "unplugged", corner, 48 * unit)
    elif battery <= widgets.LOW_BATTERY:
        widgets.battery(canvas, corner, battery, 50 * unit)
    elif seat.handicap and (frame.display.live or hand in frame.display.key_labels):
        widgets.icon(canvas, "clock", corner, 40 * unit)
    elif frame.hints(hand):
        widgets.kind_icon(canvas, seat.device.kind, corner, 40 * unit)


@cached
def deck_sprite(size: int, thickness: int) -> Surface:
    step = max(1, size // 16)
    deck = Surface((size, size + step * (thickness - 1)), pygame.SRCALPHA)
    for layer in reversed(range(thickness)):
        deck.blit(card_back(size), (0, layer * step))
    return deck
