"""Draws the lobby's eight seats: an animal on a stump, over its menu."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.button_names import flip_buttons
from jungle_motion.controllers.keyboard import Keyboard
from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import Point, sway
from jungle_motion.drawing.palette import (
    ANIMAL_COLOURS,
    CREAM,
    EMBER,
    GOLD,
    ICE,
    INK,
    PARCHMENT,
    RED,
    TEAL,
)
from jungle_motion.drawing.qr_code import draw_code
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.motion.calibration import GRABS, Calibration, Stage
from jungle_motion.play.party.players import Party, Player
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.lobby.seat import LobbySeat
from jungle_motion.ui.overlays.question_cards import HEIGHT, Card, draw_card, draw_level

_ANIMAL, _STUMP, _MENU = 196, (224, 104), 88
_ARROW = 64  # the width that a click on one may take
_METER_NOTCH = 0.6  # where the meter shows the player's threshold


def draw_free_seat(canvas: Canvas, cell: FRect, animal: Animal) -> None:
    """With the animal that is next to be handed out, dozing."""
    draw_animal(canvas, animal, _draw_stump(canvas, cell), _ANIMAL * 0.7, Mood.ASLEEP)


def draw_phone_code(canvas: Canvas, cell: FRect, url: str) -> None:
    """It stands in the last free seat, so that a latecomer needs no menu."""
    side = cell.height - _MENU
    draw_code(canvas, box((side, side), cell.midtop, "midtop"), url)
    inside = widgets.slab(canvas, _menu_in(cell), CREAM)
    canvas.paragraph(_("Scan to play by phone"), inside, 28, INK, heavy=True)


def draw_how_to_join(
    canvas: Canvas, cell: FRect, party: Party, inputs: Inputs, join: Callable[[str], None]
) -> None:
    """A click seats the next free pair of keys."""
    inside = widgets.slab(canvas, _menu_in(cell), CREAM)
    canvas.text(_("To join, press"), inside.move(0, -20).center, 24, INK, max_width=inside.width)
    ways = dict.fromkeys(way for health in inputs.hub.health() for way in health.ways_to_join)
    free = (pair for pair in inputs.keyboard.pairs if not party.holding(pair))
    if keys := inputs.keyboard.labels(pair := next(free, "")):
        tip = _("Join with {flip} and {grab}").format(flip=keys[0], grab=keys[1])
        canvas.click_areas.append(ClickArea(_menu_in(cell), partial(join, pair), tip=tip))
    caps = [(*way, widgets.button) for way in ways]
    caps += [("keys", keys[0], widgets.key_cap)] if keys else []
    step, y = inside.width / max(1, len(caps)), inside.centery + 14
    for number, (kind, name, cap) in enumerate(caps):
        x = inside.left + (number + 0.5) * step
        widgets.kind_icon(canvas, kind, (x - 22, y), 42)
        cap(canvas, name, (x, y), 40, "midleft")


def draw_seat(
    canvas: Canvas,
    cell: FRect,
    party: Party,
    inputs: Inputs,
    player: Player,
    seat: LobbySeat | None,
    time: float | None,
) -> None:
    """A bot has no `seat`. Without a `time`, nothing sways."""
    x, y = _draw_stump(canvas, cell)
    bob = 0.0 if time is None or not player.ready else 4 * sway(time + x, 1)
    mood = _mood(party, player, seat)
    draw_animal(canvas, player.animal, (x, y + bob), _ANIMAL, mood, time=time or 0)
    side = min(cell.width / 2 - 30, 150)
    _draw_controller(canvas, (x - side, cell.top + 44), party, inputs, player)
    _draw_badges(canvas, (x + side, cell.top + 44), party, player)
    menu = _menu_in(cell)
    if not party.is_present(player):
        _draw_lines(
            canvas, widgets.slab(canvas, menu, PARCHMENT), player.label, _("Not connected"), True
        )
    elif seat:
        _draw_menu(canvas, menu, seat)
    else:
        inside = widgets.slab(canvas, menu, PARCHMENT)
        _draw_lines(canvas, inside, _("Bot"), player.profile.level.label)
    if seat and seat.too_wild:
        widgets.pill(canvas, _("Gently!"), (x, menu.top - 8), 34, RED, "midbottom")
    elif player.controller in inputs.hub.poor_links():
        widgets.pill(canvas, _("Weak Wi-Fi"), (x, menu.top - 8), 28, EMBER, "midbottom")


def draw_question(canvas: Canvas, cell: FRect, card: Card) -> None:
    """Over a seat. A phone has its questions on its own screen."""
    if card.device and card.device.has_screen:
        inside = widgets.slab(canvas, _menu_in(cell), CREAM)
        canvas.paragraph(_("Look at your phone"), inside, 32, INK, heavy=True)
    else:
        draw_card(canvas, box((cell.width, HEIGHT), cell.move(0, 8).midbottom, "midbottom"), card)


def draw_second_hand(canvas: Canvas, cell: FRect, keyboard: Keyboard, device: Device) -> None:
    label = " ".join(("+", *(keyboard.labels(device.controller) or ())))
    corner = _menu_in(cell).move(0, -6).topleft
    widgets.pill(
        canvas, label, corner, 28, CREAM, "bottomleft", symbol=widgets.icon_of_kind(device.kind)
    )


def _menu_in(cell: FRect) -> FRect:
    return box((min(cell.width, 380), _MENU), cell.midbottom, "midbottom")


def _draw_stump(canvas: Canvas, cell: FRect) -> Point:
    """Returns where an animal sits."""
    stump = picture("jungle/stump", (canvas.px(_STUMP[0]), canvas.px(_STUMP[1])))
    rect = canvas.blit(stump, (cell.centerx, cell.bottom - _MENU + 22), "midbottom")
    return rect.centerx, rect.top + 50


def _mood(party: Party, player: Player, seat: LobbySeat | None) -> Mood:
    if player.sitting_out or not party.is_present(player):
        return Mood.ASLEEP
    if seat and seat.too_wild:
        return Mood.FOULED
    if seat and seat.cheering:
        return Mood.WINNING
    return Mood.WAVING if seat and seat.waving else Mood.WAITING


def _draw_controller(
    canvas: Canvas, top: Point, party: Party, inputs: Inputs, player: Player
) -> None:
    x, y = top
    if keys := inputs.keyboard.labels(player.controller):
        widgets.icon(canvas, "flip", (x, y - 20), 42)
        widgets.icon(canvas, "grab", (x, y + 74), 42)
        for row, key in enumerate(keys):
            widgets.key_cap(canvas, key, (x - 22, y + 22 + row * 94), 44, "midleft")
        return
    widgets.kind_icon(canvas, player.device.kind, top, 68)
    if lights := player.device.lights:
        _draw_lights(canvas, (x, y + 54), lights[party.players.index(player)])
    level = inputs.hub.battery(player.controller)
    if level is not None:
        widgets.battery(canvas, (x, y + 96), level)


def _draw_lights(canvas: Canvas, centre: Point, lights: int) -> None:
    strip = box((68, 22), centre)
    pygame.draw.rect(canvas.surface, INK, canvas.pixels(strip), 0, canvas.px(7))
    for number in range(4):
        light = box((10, 10), (strip.left + 13 + 14 * number, strip.centery))
        colour = ICE if lights >> number & 1 else TEAL
        pygame.draw.rect(canvas.surface, colour, canvas.pixels(light), 0, canvas.px(2))


def _draw_badges(canvas: Canvas, top: Point, party: Party, player: Player) -> None:
    x, y = top
    if player is party.host:
        widgets.icon(canvas, "hat", top, 64)
        y += 72
    if not player.is_bot:
        draw_level(canvas, player.profile.level, (x, y), 60)
        y += 68
    if player.ready and not player.is_bot:
        widgets.tick(canvas, (x, y), 68)


def _draw_menu(canvas: Canvas, rect: FRect, seat: LobbySeat) -> None:
    player, practice = seat.player, seat.practice

    def answer(area: FRect, intent: Intent) -> None:
        canvas.click_areas.append(ClickArea(area, partial(seat.press, intent, MENU_KEYS)))

    def side_arrows(inside: FRect) -> None:
        widgets.icon(canvas, "left", (inside.left + 10, inside.centery), 34)
        widgets.icon(canvas, "right", (inside.right - 10, inside.centery), 34)
        answer(box((_ARROW, rect.height), rect.midleft, "midleft"), Intent.LEFT)
        answer(box((_ARROW, rect.height), rect.midright, "midright"), Intent.RIGHT)

    def scroll(step: int) -> None:
        seat.press(Intent.UP if step < 0 else Intent.DOWN, MENU_KEYS)

    canvas.click_areas.append(ClickArea(rect, scroll=scroll))
    answer(rect, Intent.CONFIRM)
    if practice and practice.calibration:
        _draw_calibration(
            canvas, widgets.slab(canvas, rect, GOLD), practice.calibration, player.device
        )
    else:
        row = seat.menu.row
        inside = widgets.slab(canvas, rect, ANIMAL_COLOURS[player.animal])
        if row.change:
            side_arrows(inside)
        else:
            answer(box((_ARROW, rect.height / 2), rect.topright, "topright"), Intent.UP)
            answer(box((_ARROW, rect.height / 2), rect.midright, "topright"), Intent.DOWN)
            widgets.icon(canvas, "up", (inside.right - 10, inside.centery - 15), 28)
            widgets.icon(canvas, "down", (inside.right - 10, inside.centery + 15), 28)
        is_name = seat.menu.cursor == 0
        _draw_lines(canvas, inside.inflate(-52, 0), row.label, row.value, is_name)
    if practice and player.swings:
        level = _METER_NOTCH * practice.reader.level / player.threshold
        meter = box((rect.width - 60, 16), rect.move(0, 2).midbottom)
        widgets.meter(canvas, meter, level, notch=_METER_NOTCH)


def _draw_calibration(
    canvas: Canvas, inside: FRect, calibration: Calibration, device: Device
) -> None:
    ask = _("Grab! {number} of {all}").format(number=len(calibration.strengths) + 1, all=GRABS)
    if calibration.stage is Stage.STILL:
        ask = _("Hold still…")
    _draw_lines(canvas, inside, _("{button} skips this").format(button=flip_buttons([device])), ask)


def _draw_lines(
    canvas: Canvas, inside: FRect, label: str, value: str | None, is_name: bool = False
) -> None:
    """A name is the larger of the two lines, so that everyone finds their seat from the sofa."""
    (x, y), width = inside.center, inside.width
    if value is None:
        canvas.text(label, (x, y), 36, INK, max_width=width)
    elif is_name:
        canvas.text(canvas.shortened(label, width), (x, y - 15), 34, INK, max_width=width)
        canvas.text(value, (x, y + 21), 26, INK, max_width=width)
    else:
        canvas.text(label, (x, y - 20), 24, INK, max_width=width, heavy=False)
        canvas.text(value, (x, y + 14), 34, INK, max_width=width)
