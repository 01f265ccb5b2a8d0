"""Freeze! The gorilla drums or stares, and the animals dance, turn to ice or get a mango."""

from typing import Any

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point, between, ease_out, hop, progress, sway
from jungle_motion.drawing.palette import CREAM, GOLD, ICE, INK, RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.freeze import DRUMBEAT, NEVER_STOPPED, THROW, Freeze, Halt
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_GORILLA, _GORILLA_Y = 430, 400
_STILL_AFTER = {True: 0.17, False: 0.28}  # seconds without a step, by whether the hand swings
# Across and down an animal. The eyes are left for last.
_SPLATS = ((0.6, 0.2), (0.36, 0.68), (0.4, 0.38))


class FreezeView(ChallengeView):
    rule = N_("Dance to the drums. Stop fast, or get splatted!")
    shows_clock = False

    def control(self, seat: Seat) -> str:
        if seat.swings:
            return _("Wiggle")
        return _("Tap {button}").format(button=_(seat.device.buttons.flip))

    def word(self, game: Freeze, now: float) -> str:
        is_drumming = now < game.dances[game.dance_at(now)].stops
        return _("Dance!") if is_drumming else _(game.command)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        time, size = 0 if still else elapsed, 210
        for x, drums in ((area.left + 200, True), (area.right - 200, False)):
            _draw_gorilla(canvas, (x - 100, area.top + 140), 230, time if drums else None)
            place = box((size, size), (x + 95, area.bottom - 60), "midbottom")
            if drums:
                jump = 24 * hop(time * 2.5 % 1)
                draw_animal(
                    canvas,
                    Animal.MONKEY,
                    place.move(0, -jump).midbottom,
                    size,
                    Mood.WAVING,
                    time=time,
                )
                prop(canvas, "freeze#note", (x + 30, area.top + 24), 64, degrees=10)
            else:
                draw_animal(canvas, Animal.MONKEY, place.midbottom, size, Mood.WAVING)
                prop(canvas, "freeze#ice", place.center, size * 1.05)
            word = _("Dance!") if drums else _("Stop!")
            canvas.text(word, (x, area.bottom - 24), 56, INK if drums else RED, max_width=380)

    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Freeze, display: DisplayState
    ) -> None:
        now, still = sight.now, display.reduced_motion
        number = game.dance_at(now)
        dance, gorilla = game.dances[number], (canvas.safe.centerx, _GORILLA_Y)
        drums = now < dance.stops
        _draw_gorilla(
            canvas, gorilla, _GORILLA, (now - dance.starts) * (not still) if drums else None
        )
        _draw_signs(canvas, drums, 0 if still else now)
        landed = number + (now >= dance.judged + THROW)
        for hand, place in zip(game.hands, places(canvas, len(game.hands), 320), strict=True):
            halts = game.halts[hand]
            moves = now - game.last_moved(hand) < _STILL_AFTER[sight.seats[hand].swings]
            is_hit = landed > number and halts[number].mango
            mood = Mood.FOULED if is_hit else Mood.WAVING if moves or not drums else Mood.WAITING
            time = now + hand * 0.13 if moves and not still else 0
            sways, hops = place.width * 0.06 * sway(time, 1.25), 34 * hop(time * 2.5 % 1)
            draw_player(canvas, place, sight.seats[hand], mood, time=time, hops=hops, sways=sways)
            if not (drums or moves or is_hit):
                prop(canvas, "freeze#ice", place.move(0, -8).center, place.width * 0.98)
            _draw_splats(canvas, place.move(sways, -hops), halts[:landed])
            if now >= dance.judged:
                _draw_halt(canvas, place, halts[number], gorilla, now - dance.judged, still)

    def jibe(self, game: Freeze, hand: int) -> str:
        never_danced = all(halt.late is None for halt in game.halts[hand])
        return _("You have to dance!") if never_danced else _("Splat!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Freeze, hand: int, elapsed: float
    ) -> None:
        prop(
            canvas,
            "freeze#splat",
            place.move(-place.width * 0.12, place.width * 0.28).center,
            place.width * 0.3,
        )
        face = place.centerx + place.width * 0.16, place.top + place.height * 0.28
        if elapsed < 0.3:
            prop(canvas, "freeze#mango", between((0, 200), face, elapsed / 0.3), 160)
        else:
            drip = place.height * 0.1 * ease_out(progress(elapsed - 0.3, 1.5))
            prop(canvas, "freeze#splat", (face[0], face[1] + drip), place.width * 0.5)


def _draw_gorilla(canvas: Canvas, position: Point, size: float, drumming: float | None) -> None:
    """`drumming` is for how many seconds, or None while it watches."""
    pose = "watching" if drumming is None else ("left", "right")[int(drumming / DRUMBEAT / 2) % 2]
    prop(canvas, f"freeze#{pose}", position, size)


def _draw_signs(canvas: Canvas, drums: bool, time: float) -> None:
    """The drums are also shown, to either side, so that no player has far to look."""
    for side in (-1, 1):
        x = canvas.safe.centerx + side * min(520, canvas.safe.width * 0.33)
        if drums:
            for note in (-1, 0, 1):
                y = 300 - 30 * hop((time * 2 + note / 3) % 1)
                prop(canvas, "freeze#note", (x + note * 110, y), 110, degrees=-10 * note)
        else:
            prop(canvas, "freeze#stop", (x, 270), 220)
        word, colour = (_("Dance!"), GOLD) if drums else (_("Stop!"), ICE)
        canvas.text(word, (x, 440), 110, colour, max_width=400, outline=INK)


def _draw_splats(canvas: Canvas, place: FRect, halts: list[Halt]) -> None:
    for across, down in _SPLATS[: sum(halt.mango for halt in halts)]:
        spot = place.left + across * place.width, place.top + down * place.height
        prop(canvas, "freeze#splat", spot, place.width * 0.48)


def _draw_halt(
    canvas: Canvas, place: FRect, halt: Halt, gorilla: Point, elapsed: float, still: bool
) -> None:
    if not (halt.mango or halt.forgiven):
        return
    if halt.late is None:
        text = _("Dance!")
    else:
        text = _("Moved!") if halt.late >= NEVER_STOPPED else _("Too slow!")
    colour, heart = RED if halt.mango else CREAM, "heart" if halt.forgiven else None
    widgets.pill(canvas, text, place.move(0, -36).midtop, 40, colour, "center", place.width, heart)
    if elapsed < THROW and not still:
        paw = gorilla[0] + _GORILLA * 0.39, gorilla[1] - _GORILLA * 0.37
        prop(canvas, "freeze#mango", between(paw, place.center, elapsed / THROW), 110)
