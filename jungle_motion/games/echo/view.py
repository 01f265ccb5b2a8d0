"""Echo! A line runs along a plank, on which the parrot's beats appear, and then the players'."""

from typing import Any

import pygame
from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_face
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point, between, hop, progress
from jungle_motion.drawing.palette import CREAM, EMBER, FADED, GOLD, ICE, INK, LEAF, RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, draw_number, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.echo import NEAR, PULSE, PULSES, RUN_UP, THROW, TURN, Beat, Echo
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_STRUCK = 0.16  # seconds for which a drum shows a beat
_WINCE, _TOLD = 0.4, 0.7  # seconds
_PERFECT, _GOOD = 0.035, 0.08  # seconds from the mark
# Across and down an animal.
_STAINS = ((0.62, 0.24), (0.3, 0.5), (0.7, 0.56), (0.38, 0.22), (0.5, 0.4))
_PLANK_TOP, _PLANK_HEIGHT, _PARROT = 270, 330, 320
_LESSON = (0.2, 0.55, 1.25)  # the parrot's beats, which the monkey answers 1.5 s later


class EchoView(ChallengeView):
    rule = N_("The parrot drums first. Then beat its rhythm back.")
    shows_clock = False

    def control(self, seat: Seat) -> str:
        if seat.swings:
            return _("Flick")
        return _("Tap {button}").format(button=_(seat.device.buttons.flip))

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        for x, delay in ((area.left + 190, 0.0), (area.right - 190, 1.5)):
            t = 9 if still else elapsed - delay
            strikes = any(0 <= t - beat < _STRUCK for beat in _LESSON)
            if delay:
                place = box((240, 240), (x, area.top + 235), "midbottom")
                draw_animal(canvas, Animal.MONKEY, place.midbottom, 240, _mood(strikes))
                _draw_drum(canvas, place, strikes)
            else:
                prop(
                    canvas, "echo#striking" if strikes else "echo#raised", (x, area.top + 115), 250
                )
            for beat in _LESSON:
                spot = x - 170 + beat * 235, area.bottom - 35
                prop(canvas, "echo#boom", spot, 84, opacity=1 if t >= beat else 0.25)
        widgets.icon(canvas, "right", area.center, 110)

    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Echo, display: DisplayState
    ) -> None:
        now, safe = sight.now, canvas.safe
        answering = now >= game.answers_from
        t = now - (game.answers_from if answering else game.starts)
        strikes = any(0 <= t - mark < _STRUCK for mark in game.rhythm)
        pose = "listening" if answering else "striking" if strikes else "raised"
        parrot = prop(canvas, f"echo#{pose}", (safe.left, _PLANK_TOP + 160), _PARROT, "midleft")
        frame = FRect(safe.left + _PARROT, _PLANK_TOP, safe.width - _PARROT, _PLANK_HEIGHT)
        plank = widgets.panel(canvas, frame)
        _draw_marks(canvas, plank, game.rhythm, t, answering)
        word, colour = (_("Now you!"), GOLD) if answering else (_("Listen…"), ICE)
        canvas.text(word, (safe.centerx, _PLANK_TOP - 48), 84, colour, outline=INK)

        scores = [game.score(hand) for hand in game.hands]
        lane, spots = plank.height / len(game.hands), places(canvas, len(game.hands), 260)
        for number, (hand, place) in enumerate(zip(game.hands, spots, strict=True)):
            seat, beats = sight.seats[hand], game.beats(hand)
            for beat in beats:
                x = _along(plank, beat.t - game.answers_from - game.setup.house.screen_lag)
                _draw_beat(canvas, seat, beat, (x, plank.top + (number + 0.5) * lane), lane)
            strikes = bool(beats) and now - beats[-1].t < _STRUCK
            slips = [now - slip for slip in game.slips(hand) if slip <= now]
            winces = any(THROW <= ago < THROW + _WINCE for ago in slips)
            draw_player(canvas, place, seat, Mood.FOULED if winces else _mood(strikes))
            _draw_drum(canvas, place, strikes)
            _draw_berries(canvas, place, slips, None if display.reduced_motion else parrot.center)
            above = place.move(0, -44).midtop
            if now >= game.ends - PULSE / 2:
                draw_number(canvas, scores[number], above, scores[number] == max(scores))
            elif beats and now - beats[-1].t < _TOLD:
                word, colour = _how_near(beats[-1])
                widgets.pill(canvas, word, above, 40, colour, max_width=safe.width / len(spots) - 6)

    def jibe(self, game: Echo, hand: int) -> str:
        return _("Off the beat!") if game.moves_of(hand) else _("Not a sound!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Echo, hand: int, elapsed: float
    ) -> None:
        """The parrot brings its drum down over the animal's ears."""
        width, above = place.width, 1 - progress(elapsed, 0.3) ** 2
        _draw_berries(canvas, place, [THROW] * len(game.slips(hand)), None)
        prop(
            canvas,
            "echo#burst",
            (place.centerx, place.top + width * (0.19 - above / 2)),
            width * 0.72,
        )
        prop(canvas, "echo#listening", (place.left, place.bottom), width * 0.5, "midbottom")


def _mood(strikes: bool) -> Mood:
    return Mood.WINNING if strikes else Mood.WAITING


def _how_near(beat: Beat) -> tuple[str, str]:
    """A word, and its colour."""
    if beat.mark is None:
        return _("Oops!"), RED
    if abs(beat.error) < _GOOD:
        return (_("Perfect!"), GOLD) if abs(beat.error) < _PERFECT else (_("Good"), LEAF)
    return _("Late") if beat.error > 0 else _("Early"), CREAM


def _draw_berries(canvas: Canvas, place: FRect, slips: list[float], parrot: Point | None) -> None:
    """`slips` are so many seconds ago. With no parrot to come from, nothing flies."""
    for ago, (across, down) in zip(slips, _STAINS, strict=False):
        spot = place.left + across * place.width, place.top + down * place.height
        if ago >= THROW:
            prop(canvas, "echo#stain", spot, place.width * 0.34)
        elif parrot:
            x, y = between(parrot, spot, ago / THROW)
            prop(canvas, "echo#berry", (x, y - 60 * hop(ago / THROW)), 70)


def _along(plank: FRect, t: float) -> float:
    """Where the line is, so many seconds into a turn."""
    return plank.left + plank.width * progress(t, TURN - PULSE)


def _draw_marks(
    canvas: Canvas, plank: FRect, rhythm: list[float], t: float, answering: bool
) -> None:
    """In the players' turn only the first is given. Each of the rest shows once it is too late."""
    for pulse in range(PULSES + 1):
        _draw_line(canvas, plank, RUN_UP + pulse * PULSE, 4, "#e0c894")
    for mark in rhythm:
        if mark == RUN_UP or t >= mark + NEAR * answering:
            _draw_line(canvas, plank, mark, 44 if answering else 12, GOLD if answering else FADED)
            if not answering and t >= mark:
                prop(canvas, "echo#boom", (_along(plank, mark), plank.centery), plank.width / 8.5)
    _draw_line(canvas, plank, t, 14, RED if answering else EMBER)
    widgets.icon(canvas, "down", (_along(plank, t), plank.top - 6), 64)


def _draw_line(canvas: Canvas, plank: FRect, t: float, width: float, colour: str) -> None:
    line = box((width, plank.height), (_along(plank, t), plank.centery))
    pygame.draw.rect(
        canvas.surface, colour, canvas.pixels(line), border_radius=canvas.px(width / 2)
    )


def _draw_beat(canvas: Canvas, seat: Seat, beat: Beat, position: Point, lane: float) -> None:
    size = min(96, lane * 1.5)
    draw_face(canvas, seat.animal, position, size)
    if beat.mark is None:
        widgets.icon(canvas, "cross", (position[0] + size * 0.4, position[1]), size * 0.8)


def _draw_drum(canvas: Canvas, place: FRect, strikes: bool) -> None:
    width = place.width
    drum = prop(canvas, "echo#drum", place.move(0, -6).midbottom, width * 0.46, "midbottom")
    if strikes:
        prop(canvas, "echo#boom", drum.move(0, width * 0.08).midtop, width * 0.36)
