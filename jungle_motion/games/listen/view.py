"""Listen! Each call shows in the moon. Whoever picks up the wrong one gets the gorilla."""

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_face
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import Point, hop, progress, sway
from jungle_motion.drawing.palette import RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, flick_or_grab_button, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.listen import SLOWEST, Listen
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight

_MOON, _MOON_Y = 380, 375
_CHATS, _ROARS = 0.7, 1.2  # seconds for which an animal shows how its answer went


class ListenView(ChallengeView):
    rule = N_("Pick up when it is you. Not when it is the parrot!")
    by_night = True

    def control(self, seat: Seat) -> str:
        return flick_or_grab_button(seat)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        for side, is_a_prank in ((-1, False), (1, True)):
            x = area.centerx + side * 210
            bounce = 0 if still else hop((elapsed + is_a_prank / 2) % 1)
            _draw_call(canvas, Animal.MONKEY, is_a_prank, (x, area.centery), 280, bounce)
            mark = "cross" if is_a_prank else "tick"
            widgets.icon(canvas, mark, (x + 130, area.bottom - 60), 110)

    def draw_game(
        self, canvas: Canvas, sight: AnySight, game: Listen, display: DisplayState
    ) -> None:
        now, moon, still = sight.now, (canvas.rect.centerx, _MOON_Y), display.reduced_motion
        if call := next((c for c in reversed(game.calls) if 0 <= now - c.t < SLOWEST), None):
            bounce = 0 if still else hop(progress(now - call.t, 0.25))
            _draw_call(canvas, call.animal, call.is_a_prank, moon, _MOON, bounce)
        else:
            prop(canvas, "listen#moon", moon, _MOON)
            rings = now < game.calls[0].t and not still
            prop(canvas, "listen#phone", moon, _MOON * 0.7, degrees=10 * sway(now, 6) * rings)
        for hand, place in zip(game.hands, places(canvas, len(game.hands), 300), strict=True):
            _draw_listener(canvas, place, sight.seats[hand], game, hand, now, still)

    def jibe(self, game: Listen, hand: int) -> str:
        if game.fell_for_the_parrot(hand):
            return _("That was the parrot!")
        if game.answers(hand).wrong:
            return _("That call was not for you!")
        return _("Bananas in the ears!") if game.missed(hand, game.ends) else _("Last to pick up!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Listen, hand: int, elapsed: float
    ) -> None:
        wrong, width = game.answers(hand).wrong, place.width
        if not wrong and game.missed(hand, game.ends):
            prop(canvas, "listen#earplugs", place.center, width * 4 / 3)
        else:
            _draw_receiver(canvas, place)
        if wrong:
            caller = "echo#raised" if game.fell_for_the_parrot(hand) else "freeze#watching"
            prop(canvas, caller, place.move(-width * 0.05, 0).bottomleft, width * 0.55, "midbottom")


def _draw_call(
    canvas: Canvas, animal: Animal, is_a_prank: bool, middle: Point, size: float, bounce: float
) -> None:
    """The parrot does its impression from behind a mask."""
    moon = prop(canvas, "listen#moon", middle, size).move(0, -24 * bounce)
    if is_a_prank:
        prop(canvas, "listen#parrot", moon.center, size)
        draw_face(canvas, animal, moon.move(size * 0.13, -size * 0.1).center, size * 0.52)
    else:
        draw_animal(canvas, animal, moon.center, size * 0.8, Mood.WINNING, "center")


def _draw_receiver(canvas: Canvas, place: FRect) -> None:
    corner = place.left + place.width / 3, place.top + place.width / 12
    prop(canvas, "listen#receiver", corner, place.width * 11 / 12, "topleft")


def _draw_listener(
    canvas: Canvas, place: FRect, seat: Seat, game: Listen, hand: int, now: float, still: bool
) -> None:
    (right, wrong), width = game.answers(hand), place.width
    is_roared_at = bool(wrong) and now - wrong[-1].t < _ROARS
    chats = any(now - move.t < _CHATS for move in right.values())
    mood = Mood.FOULED if is_roared_at else Mood.WINNING if chats else Mood.WAITING
    shivers = 10 * sway(now, 7) * (is_roared_at and not still)
    draw_player(canvas, place, seat, mood, sways=shivers)
    if is_roared_at or chats:
        _draw_receiver(canvas, place.move(shivers, 0))
    if is_roared_at:
        gorilla = prop(canvas, "freeze#watching", place.move(0, 30).midtop, width, "midbottom")
        widgets.pill(canvas, _("GRRR!"), gorilla.move(0, -30).midbottom, 40, RED, max_width=width)
        return
    marks = ["tick"] * len(right) + ["cross"] * min(3, len(wrong) + len(game.missed(hand, now)))
    for number, mark in enumerate(marks):
        x = place.centerx + (number - (len(marks) - 1) / 2) * min(64, width * 0.85 / len(marks))
        widgets.icon(canvas, mark, (x, place.top - 24), 68)
