"""Shake! Each animal has a palm, with coconuts and a nest that swells as its wasps get angry."""

from math import cos, inf, sin, tau
from typing import Any

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, animal_sprite, draw_animal
from jungle_motion.drawing.art.pictures import mirrored, picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point, hop, progress, sway
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK, LEAF, RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.shake import SLOWEST_STROKE, Shake, Tree
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_LARGEST, _CROWN_Y = 280, 320
_FALL = 0.45  # seconds, for a coconut
_DANGER = 0.6  # With this much anger it is time to rest, as an arm takes a moment to stop.
# Across and down an animal, and how large.
_STINGS = ((0.3, 0.54, 0.2), (0.66, 0.24, 0.18), (0.7, 0.56, 0.16), (0.46, 0.8, 0.14))
# From this much anger: the nest's face, its colour and its size, and the colour of its gauge.
_NESTS = (
    (0.0, "asleep", "#d9c9a3", 0.8, LEAF),
    (0.3, "awake", "#f2c14e", 0.92, GOLD),
    (_DANGER, "furious", "#f5792e", 1.1, EMBER),
    (0.8, "furious", "#e0382c", 1.3, RED),
)


class ShakeView(ChallengeView):
    rule = N_("Shake down coconuts. Rest when your wasps get angry.")

    def control(self, seat: Seat) -> str:
        if seat.swings:
            return _("Shake")
        return _("Tap {button}").format(button=_(seat.device.buttons.flip))

    def prepare(self, canvas: Canvas, sight: Sight[Any], ledger: Any) -> None:
        """Everyone begins to shake at once, so their poses are drawn in turn during the lesson."""
        if isinstance(game := sight.phase, Shake) and sight.now < game.starts:
            size = canvas.px(places(canvas, len(game.hands), _LARGEST)[0].width)
            elapsed = sight.now - game.since
            for hand in game.hands[: int(elapsed * 4)]:
                animal_sprite(sight.seats[hand].animal, Mood.WAVING, size, elapsed)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        time, ground = 0 if still else elapsed, area.bottom - 60
        for x, shakes in ((area.left + 200, True), (area.right - 200, False)):
            bend = 16 * sway(time, 3) * shakes
            crown = _draw_palm(canvas, (x - 20, ground), area.top + 60, 200, bend)
            jolt, mood = (bend / 2, Mood.WAVING) if shakes else (0, Mood.FOULED)
            draw_animal(canvas, Animal.MONKEY, (x - 85 + jolt, ground), 160, mood, time=time)
            _draw_nest(canvas, (crown[0] + 110, crown[1] + 80), 130, 0 if shakes else 0.9, time)
            for nut in range(3 * shakes):
                fallen = (time * 1.5 + nut / 3 + 0.2) % 1
                prop(canvas, "shake#coconut", (x + 20 + 14 * nut, crown[1] + 30 + 140 * fallen), 44)
            word = _("Shake!") if shakes else _("Rest!")
            canvas.text(word, (x, area.bottom - 24), 56, INK if shakes else RED, max_width=380)

    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Shake, display: DisplayState
    ) -> None:
        now, still = sight.now, display.reduced_motion
        trees = [game.tree(hand) for hand in game.hands]
        most = max(tree.coconuts for tree in trees)
        spots = places(canvas, len(game.hands), _LARGEST)
        for hand, tree, place in zip(game.hands, trees, spots, strict=True):
            time, seat = 0 if still else now + hand * 0.11, sight.seats[hand]
            anger, width = tree.anger_at(now), place.width
            shakes = now - tree.shaken < SLOWEST_STROKE * 0.7 and not tree.is_chased(now)
            bend = width * (0.04 + 0.08 * anger) * sway(time, 3) * shakes
            foot = place.centerx - width * 0.24, place.bottom - 20
            crown = _draw_palm(canvas, foot, _CROWN_Y, width * 1.15, bend)
            nest = place.centerx + width * 0.1 + bend, crown[1] + width * 0.5
            if tree.is_chased(now):
                _draw_chase(canvas, place, seat, nest, now - tree.stings[-1], time)
            else:
                mood = Mood.WAVING if shakes else Mood.WAITING
                draw_player(canvas, place, seat, mood, time=time, sways=bend / 2)
                _draw_stings(canvas, place.move(bend / 2, 0), 2 * len(tree.stings))
                _draw_nest(canvas, nest, width * 0.62, anger, time)
                gauge = box((width * 0.8, 30), (place.centerx, nest[1] + width * 0.5))
                widgets.meter(canvas, gauge, anger, _nest_for(anger)[-1])
                prop(canvas, "shake#wasp", gauge.midright, 56)
                if anger >= _DANGER:
                    widgets.pill(canvas, _("Rest!"), gauge.midbottom, 36, RED, "midtop", width)
                if 0 <= now - tree.forgiven < 1:
                    widgets.icon(canvas, "heart", nest, width * 0.6)
            _draw_harvest(canvas, place, tree, crown, inf if still else now, tree.coconuts == most)

    def jibe(self, game: Shake, hand: int) -> str:
        return _("Stung!") if game.tree(hand).stings else _("Bonk! Too few coconuts")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Shake, hand: int, elapsed: float
    ) -> None:
        width = place.width
        if not game.tree(hand).stings:
            bounce = 1 - elapsed / 0.3 if elapsed < 0.3 else 0.2 * hop(progress(elapsed - 0.3, 0.4))
            top = place.centerx, place.top + width * (0.12 - bounce * 0.5)
            prop(canvas, "shake#coconut", top, width * 0.36)
            return
        _draw_stings(canvas, place, 1 + int(elapsed / 0.2))
        _draw_wasps(canvas, place.move(0, -width * 0.12).center, width * 0.56, 7, elapsed)


def _nest_for(anger: float) -> tuple[float, str, str, float, str]:
    return next(nest for nest in reversed(_NESTS) if anger >= nest[0])


def _draw_palm(canvas: Canvas, foot: Point, top: float, width: float, bend: float) -> Point:
    """Returns the middle of its crown."""
    piece = width * 0.28
    count = int((foot[1] - top) / (piece * 0.78))
    for number in range(count):
        height = (number + 0.5) / count
        x = foot[0] + (bend + width * 0.1) * height**2
        prop(canvas, "shake#trunk", (x, foot[1] + (top - foot[1]) * height), piece)
    return prop(canvas, "shake#crown", (foot[0] + bend + width * 0.1, top), width).center


def _draw_nest(canvas: Canvas, position: Point, size: float, anger: float, time: float) -> None:
    _from, face, colour, swell, _gauge = _nest_for(anger)
    sprite = picture("challenges/shake", (canvas.px(size * swell),) * 2, colour=colour, part=face)
    canvas.blit(sprite, position)
    if anger >= _DANGER:
        _draw_wasps(canvas, position, size * 0.7, 3, time)


def _draw_wasps(canvas: Canvas, centre: Point, reach: float, count: int, time: float) -> None:
    wasp = picture("challenges/shake", (canvas.px(reach * 0.3 + 28),) * 2, part="wasp")
    for number in range(count):
        turn = tau * (time * 1.1 + number / count) + 0.5
        x, y = cos(turn), 0.6 * sin(turn) + 0.2 * sin(3 * turn + number)
        spot = centre[0] + reach * x, centre[1] + reach * y
        canvas.blit(mirrored(wasp) if sin(turn) > 0 else wasp, spot)


def _draw_stings(canvas: Canvas, place: FRect, count: int) -> None:
    for across, down, size in _STINGS[:count]:
        spot = place.left + across * place.width, place.top + down * place.height
        prop(canvas, "shake#sting", spot, place.width * size)


def _draw_chase(
    canvas: Canvas, place: FRect, seat: Seat, nest: Point, elapsed: float, time: float
) -> None:
    """The nest lands on the animal, which then runs to and fro."""
    width = place.width
    sways, hops = width * 0.18 * sway(time, 1.2), 30 * hop(time * 3 % 1)
    body = place.move(sways, -hops)
    draw_player(canvas, place, seat, Mood.FOULED, hops=hops, sways=sways)
    fallen = progress(elapsed, 0.25) ** 2 if time else 1
    head = body.centerx, nest[1] + (body.top + width * 0.08 - nest[1]) * fallen
    _draw_nest(canvas, head, width * 0.5, 1, time)
    _draw_wasps(canvas, body.center, width * 0.5, 4, -time)


def _draw_harvest(
    canvas: Canvas, place: FRect, tree: Tree, crown: Point, now: float, leads: bool
) -> None:
    for number, dropped in list(enumerate(tree.drops))[-5:]:
        if (fallen := (now - dropped) / _FALL) < 1:
            x = crown[0] + place.width * 0.12 * (number % 3 - 1) * (1 + fallen)
            y = crown[1] + (place.bottom - crown[1] - 30) * fallen**2
            prop(canvas, "shake#coconut", (x, y), place.width * 0.24)
    colour = GOLD if leads and tree.coconuts else CREAM
    count = canvas.text(str(tree.coconuts), (place.centerx + 28, 240), 80, colour, outline=INK)
    prop(canvas, "shake#coconut", count.move(-4, 0).midleft, 56, "midright")
