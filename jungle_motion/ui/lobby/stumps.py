"""Draws the lobby's eight seats: an animal on a stump, over its dial."""

import pygame
from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.remotes import SEAT_LIGHTS
from jungle_motion.events import Connected, Kind
from jungle_motion.language import _
from jungle_motion.motion.practice import GRABS, Practice, Stage
from jungle_motion.play.lineup import threshold_of
from jungle_motion.play.party import Player
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_animal
from jungle_motion.ui.art.pictures import picture
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.easing import Point, sway
from jungle_motion.ui.lobby.place import Place
from jungle_motion.ui.palette import ANIMAL_COLOURS, CREAM, GOLD, ICE, INK, PARCHMENT, RED, TEAL
from jungle_motion.ui.room import Room
from jungle_motion.ui.table.words import milliseconds

_ANIMAL, _STUMP, _DIAL = 196, (224, 104), 88
_METER_NOTCH = 0.6  # where the meter shows the player's threshold


def draw_free_seat(canvas: Canvas, cell: FRect, animal: Animal) -> None:
    """With the animal that is next to be handed out, dozing."""
    draw_animal(canvas, animal, _draw_stump(canvas, cell), _ANIMAL * 0.7, Mood.ASLEEP)


def draw_how_to_join(canvas: Canvas, cell: FRect, flip_key: str | None) -> None:
    inside = widgets.slab(canvas, _dial_in(cell), CREAM)
    canvas.text(_("To join, press"), inside.move(0, -20).center, 24, INK, max_width=inside.width)
    ways = [(Kind.REMOTE, "A"), (Kind.NUNCHUK, "C"), *([(Kind.KEYS, flip_key)] if flip_key else [])]
    step, y = inside.width / len(ways), inside.centery + 14
    for number, (kind, name) in enumerate(ways):
        x = inside.left + (number + 0.5) * step
        widgets.kind_icon(canvas, kind, (x - 22, y), 42)
        cap = widgets.key_cap if kind is Kind.KEYS else widgets.button
        cap(canvas, name, (x, y), 40, "midleft")


def draw_seat(
    canvas: Canvas, cell: FRect, room: Room, player: Player, place: Place | None, handicap: float
) -> None:
    """A bot has no `place`."""
    x, y = _draw_stump(canvas, cell)
    time = room.ambient_time
    bob = 0.0 if time is None or not player.ready else 4 * sway(time + x, 1)
    draw_animal(
        canvas, player.animal, (x, y + bob), _ANIMAL, _mood(room, player, place), time=time or 0
    )
    side = min(cell.width / 2 - 30, 150)
    _draw_controller(canvas, (x - side, cell.top + 44), room, player)
    _draw_badges(canvas, (x + side, cell.top + 44), room, player)
    dial = _dial_in(cell)
    if not room.party.is_present(player):
        _draw_lines(
            canvas, widgets.slab(canvas, dial, PARCHMENT), player.animal.label, _("Not connected")
        )
    elif place:
        _draw_dial(canvas, dial, place)
    else:
        inside = widgets.slab(canvas, dial, PARCHMENT)
        _draw_lines(canvas, inside, _("Bot"), player.profile.level.label)
    if place and place.too_wild:
        widgets.pill(canvas, _("Gently!"), (x, dial.top - 8), 34, RED, "midbottom")
    elif handicap:
        label = f"+{milliseconds(handicap)}"
        widgets.pill(
            canvas, label, (dial.right, dial.top - 6), 24, TEAL, "bottomright", symbol="clock"
        )


def draw_second_hand(canvas: Canvas, cell: FRect, room: Room, device: Connected) -> None:
    label = " ".join(("+", *(room.hub.keyboard.labels(device.controller) or ())))
    corner = _dial_in(cell).move(0, -6).topleft
    widgets.pill(canvas, label, corner, 28, CREAM, "bottomleft", symbol=device.kind.value)


def _dial_in(cell: FRect) -> FRect:
    return box((min(cell.width, 380), _DIAL), cell.midbottom, "midbottom")


def _draw_stump(canvas: Canvas, cell: FRect) -> Point:
    """Returns where an animal sits."""
    stump = picture("jungle/stump", (canvas.px(_STUMP[0]), canvas.px(_STUMP[1])))
    rect = canvas.blit(stump, (cell.centerx, cell.bottom - _DIAL + 22), "midbottom")
    return rect.centerx, rect.top + 50


def _mood(room: Room, player: Player, place: Place | None) -> Mood:
    if player.sitting_out or not room.party.is_present(player):
        return Mood.ASLEEP
    if place and place.too_wild:
        return Mood.FOULED
    if place and place.cheering:
        return Mood.WINNING
    return Mood.WAVING if place and place.waving else Mood.WAITING


def _draw_controller(canvas: Canvas, top: Point, room: Room, player: Player) -> None:
    x, y = top
    if keys := room.hub.keyboard.labels(player.controller):
        widgets.icon(canvas, "flip", (x, y - 20), 42)
        widgets.icon(canvas, "grab", (x, y + 74), 42)
        for row, key in enumerate(keys):
            widgets.key_cap(canvas, key, (x - 22, y + 22 + row * 94), 44, "midleft")
        return
    widgets.kind_icon(canvas, player.device.kind, top, 68)
    if player.device.kind is Kind.REMOTE:
        _draw_lights(canvas, (x, y + 54), SEAT_LIGHTS[room.party.players.index(player)])
    level = room.hub.battery(player.controller)
    if level is not None:
        widgets.battery(canvas, (x, y + 96), level)


def _draw_lights(canvas: Canvas, centre: Point, lights: int) -> None:
    strip = box((68, 22), centre)
    pygame.draw.rect(canvas.surface, INK, canvas.pixels(strip), 0, canvas.px(7))
    for number in range(4):
        light = box((10, 10), (strip.left + 13 + 14 * number, strip.centery))
        colour = ICE if lights >> number & 1 else TEAL
        pygame.draw.rect(canvas.surface, colour, canvas.pixels(light), 0, canvas.px(2))


def _draw_badges(canvas: Canvas, top: Point, room: Room, player: Player) -> None:
    x, y = top
    if player is room.party.host:
        widgets.icon(canvas, "crown", top, 64)
        y += 72
    if player.ready and not player.is_bot:
        widgets.tick(canvas, (x, y), 68)


def _draw_dial(canvas: Canvas, rect: FRect, place: Place) -> None:
    player, warm_up = place.player, place.warm_up
    if warm_up and warm_up.practice:
        _draw_practice(canvas, widgets.slab(canvas, rect, GOLD), warm_up.practice)
    else:
        row = place.dial.row
        inside = widgets.slab(canvas, rect, ANIMAL_COLOURS[player.animal])
        if row.change:
            widgets.icon(canvas, "left", (inside.left + 10, inside.centery), 34)
            widgets.icon(canvas, "right", (inside.right - 10, inside.centery), 34)
        else:
            widgets.icon(canvas, "up", (inside.right - 10, inside.centery - 15), 28)
            widgets.icon(canvas, "down", (inside.right - 10, inside.centery + 15), 28)
        _draw_lines(canvas, inside.inflate(-52, 0), row.label, row.value)
    if warm_up and player.swings:
        level = _METER_NOTCH * warm_up.level / threshold_of(player.profile)
        meter = box((rect.width - 60, 16), rect.move(0, 2).midbottom)
        widgets.meter(canvas, meter, level, notch=_METER_NOTCH)


def _draw_practice(canvas: Canvas, inside: FRect, practice: Practice) -> None:
    if practice.stage is Stage.STILL:
        _draw_lines(canvas, inside, _("Flip skips this"), _("Hold still…"))
    else:
        count = _("Grab! {number} of {all}").format(number=len(practice.strengths) + 1, all=GRABS)
        _draw_lines(canvas, inside, _("Flip skips this"), count)


def _draw_lines(canvas: Canvas, inside: FRect, label: str, value: str | None) -> None:
    x, y = inside.center
    if value is None:
        canvas.text(label, (x, y), 36, INK, max_width=inside.width)
    else:
        canvas.text(label, (x, y - 20), 24, INK, max_width=inside.width, heavy=False)
        canvas.text(value, (x, y + 14), 34, INK, max_width=inside.width)
