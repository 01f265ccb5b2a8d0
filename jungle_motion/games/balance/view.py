"""Balance! Each animal carries a totem on its head, and an arrow says which way to lean."""

from math import cos, inf, sin, tau
from typing import Any

from pygame import FRect, Vector2

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import (
    Mood,
    draw_animal,
    draw_face,
    face_sprite,
    totem_sprite,
)
from jungle_motion.drawing.art.pictures import mirrored, picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point, ease_out, hop, progress
from jungle_motion.drawing.palette import CREAM, INK
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.balance import Balance
from jungle_motion.games.balance.totem import BETWEEN_BIRDS
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_LARGEST = 280
_TALL, _FACE = 1.3, 0.36  # a totem's height, and the face on an arrow, in animals
_MOST_TILT, _STEP = 36, 2  # degrees; each step is one sprite
_FLIGHT, _TUMBLE = 0.6, 0.35  # seconds


class BalanceView(ChallengeView):
    rule = N_("Follow your arrow to keep the totem up.")
    shows_clock = False

    def control(self, seat: Seat) -> str:
        buttons = seat.device.buttons
        return _("Tilt") if seat.swings else f"{_(buttons.flip)} / {_(buttons.grab)}"

    def prepare(self, canvas: Canvas, sight: Sight[Any], ledger: Any) -> None:
        """The lesson is time enough to turn the totem to every angle, one or two in a frame."""
        if isinstance(game := sight.phase, Balance) and sight.now < game.starts:
            width = places(canvas, len(game.hands), _LARGEST)[0].width
            steps, turn = _MOST_TILT // _STEP, int((sight.now - game.since) * 25)
            totem_sprite(canvas.px(width * _TALL), (turn % (2 * steps + 1) - steps) * _STEP)
            for hand in game.hands[: turn // 5]:
                face_sprite(sight.seats[hand].animal, canvas.px(width * _FACE))

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        tilt = 0.7 if still else 0.7 * cos(elapsed * 2.6)
        side = -1 if tilt > 0 else 1
        place = box((170, 170), (area.centerx - 190, area.bottom + 10), "midbottom")
        draw_animal(canvas, Animal.MONKEY, place.midbottom, place.width, Mood.WAITING)
        _draw_totem(canvas, place, tilt)
        _draw_arrow(canvas, (place.centerx + side * 130, area.top + 110), 130, side)
        hand = area.centerx + 210, area.centery
        prop(canvas, "balance#remote", hand, 250, degrees=-30 * side)
        _draw_arrow(canvas, (hand[0] + side * 150, area.top + 110), 90, side)

    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Balance, display: DisplayState
    ) -> None:
        t, still = min(sight.now, game.ends) - game.starts, display.reduced_motion
        for hand, place in zip(game.hands, places(canvas, len(game.hands), _LARGEST), strict=True):
            totem, seat, lean = game.totems[hand], sight.seats[hand], game.lean(hand)
            tilt, width = totem.tilt_at(t), place.width
            if t >= totem.falls:
                elapsed = inf if still else sight.now - game.starts - totem.falls
                draw_player(canvas, place, seat, Mood.FOULED)
                _draw_crash(canvas, place, elapsed, tilt)
                whole, tenths = divmod(round(totem.falls * 10), 10)
                seconds = _("{whole}.{tenths} s").format(whole=whole, tenths=tenths)
                canvas.text(
                    seconds,
                    place.move(0, -width * 0.9).midtop,
                    56,
                    CREAM,
                    max_width=width,
                    outline=INK,
                )
                continue
            body = place.move(lean * width * 0.06, 0)
            mood = Mood.FOULED if abs(tilt) > 0.6 else Mood.WAITING
            draw_player(canvas, place, seat, mood, sways=body.x - place.x)
            foot, upwards = _draw_totem(canvas, body, tilt)
            _draw_birds(canvas, foot, upwards, game.sides[hand][1:], t, still)
            top = place.centerx, place.top - width * _TALL - 70
            if 0 <= t - totem.forgiven < 0.8:
                widgets.icon(canvas, "heart", top, width * 0.6)
            else:
                side = -1 if totem.heading(t) > 0 else 1
                _draw_advice(canvas, top, seat, width, side, is_followed=side == lean)
            if not (seat.bot or seat.swings):
                _draw_keys(canvas, place, seat)

    def jibe(self, game: Balance, hand: int) -> str:
        return _("Bonk!") if game.totems[hand].falls < inf else _("Too wobbly!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Balance, hand: int, elapsed: float
    ) -> None:
        width = place.width
        rise = ease_out(progress(elapsed, 0.6))
        prop(
            canvas,
            "balance#lump",
            (place.centerx, place.top + width * (0.2 - 0.08 * rise)),
            width * 0.26,
        )
        fallen = totem_sprite(canvas.px(width * 0.7), 80)
        canvas.blit(fallen, (place.left - width * 0.05, place.bottom - width * 0.14))
        _draw_daze(canvas, place, elapsed, width * 0.22)


def _draw_totem(canvas: Canvas, place: FRect, tilt: float) -> tuple[Vector2, Vector2]:
    """Returns its foot, and the way from there to its top."""
    degrees, height = _STEP * round(tilt * _MOST_TILT / _STEP), place.width * _TALL
    foot, upwards = Vector2(place.centerx, place.top + place.height * 0.17), Vector2(0, -height)
    upwards.rotate_ip(degrees)
    x, y = foot + upwards / 2
    canvas.blit(totem_sprite(canvas.px(height), -degrees), (x, y))
    return foot, upwards


def _draw_birds(
    canvas: Canvas, foot: Vector2, upwards: Vector2, sides: tuple[int, ...], t: float, still: bool
) -> None:
    """Those on one side stand on each other's heads."""
    size = upwards.length() * 0.24
    for number, side in enumerate(sides):
        early = ((number + 1) * BETWEEN_BIRDS - t) / _FLIGHT
        if early >= (0 if still else 1):
            break
        height = 0.72 + 0.16 * sides[:number].count(side)
        x, y = foot + upwards * height + upwards.rotate(90 * side) * 0.27
        pose = "flying" if early > 0 else "bird"
        bird = picture("challenges/balance", (canvas.px(size),) * 2, part=pose)
        away = max(0, early) * size
        canvas.blit(mirrored(bird) if side > 0 else bird, (x + side * away, y - 4 * away))


def _draw_arrow(canvas: Canvas, position: Point, size: float, side: int) -> None:
    prop(canvas, "balance#arrow", position, size, degrees=0 if side > 0 else 180)


def _draw_advice(
    canvas: Canvas, middle: Point, seat: Seat, width: float, side: int, is_followed: bool
) -> None:
    """The face says whose arrow it is, as a totem may lean over its neighbour."""
    x, y = middle
    size, degrees = width * (0.45 if is_followed else 0.62), 0 if side > 0 else 180
    opacity = 0.4 if is_followed else 1
    prop(canvas, "balance#arrow", (x + side * width * 0.2, y), size, "center", degrees, opacity)
    draw_face(canvas, seat.animal, (x - side * width * 0.14, y), width * _FACE)


def _draw_keys(canvas: Canvas, place: FRect, seat: Seat) -> None:
    for side, button in ((-1, seat.device.buttons.flip), (1, seat.device.buttons.grab)):
        position = place.centerx + side * place.width * 0.27, place.bottom - 44
        room = place.width * 0.52
        widgets.pill(canvas, canvas.shortened(_(button), room - 24), position, 34, max_width=room)


def _draw_crash(canvas: Canvas, place: FRect, elapsed: float, tilt: float) -> None:
    """The totem hops over, and lands head first on the animal's."""
    width, tumbled = place.width, progress(elapsed, _TUMBLE)
    degrees = 45 * round((1 + 3 * tumbled) * (-1 if tilt > 0 else 1))
    x = place.centerx + tilt * width * 0.35 * (1 - tumbled)
    y = place.top - width * (0.25 + 0.5 * hop(tumbled))
    canvas.blit(totem_sprite(canvas.px(width), degrees), (x, y))
    if tumbled == 1:
        _draw_daze(canvas, place, elapsed if elapsed < inf else 0, width * 0.3)


def _draw_daze(canvas: Canvas, place: FRect, time: float, size: float) -> None:
    bird = picture("challenges/balance", (canvas.px(size),) * 2, part="flying")
    for number in range(3):
        turn = tau * (time * 0.8 + number / 3)
        x = place.centerx + place.width * 0.38 * cos(turn)
        y = place.top + place.width * (0.2 + 0.07 * sin(turn))
        canvas.blit(mirrored(bird) if sin(turn) > 0 else bird, (x, y))
