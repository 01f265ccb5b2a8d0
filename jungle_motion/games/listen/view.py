"""Listen! Each animal thinks of its friend, night falls, and the callers cross the moon."""

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_face
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import Point, hop, progress
from jungle_motion.drawing.palette import FADED, GOLD
from jungle_motion.drawing.results.words import milliseconds
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, flick_or_grab_button, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.listen import DUSK, EVERY, Listen
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight

_MOON, _MOON_Y = 360, 370
_REACTS = 0.8  # An animal shows how its answer went for this many seconds.
_LESSON = Animal.TIGER, Animal.FROG


class ListenView(ChallengeView):
    rule = N_("Remember your friend. Grab whenever it calls")
    by_night = True

    def control(self, seat: Seat) -> str:
        return flick_or_grab_button(seat)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        caller = Animal.FROG if still else _LESSON[min(1, int(elapsed / 1.1))]
        is_friend, x = caller is Animal.FROG, area.left + 110
        mood = Mood.WINNING if is_friend else Mood.WAITING
        draw_animal(canvas, Animal.MONKEY, (x, area.bottom + 20), 210, mood)
        _draw_thought(canvas, Animal.FROG, (x + 170, area.top + 240), 230)
        _draw_caller(canvas, caller, (area.right - 180, area.centery + 10), 300, 0)
        widgets.icon(canvas, "tick" if is_friend else "cross", area.move(10, -50).midbottom, 110)

    def draw_game(
        self, canvas: Canvas, sight: AnySight, game: Listen, display: DisplayState
    ) -> None:
        now, moon = sight.now, (canvas.rect.centerx, _MOON_Y)
        is_dusk = now < game.starts + DUSK
        if call := next((c for c in game.script.calls if 0 <= now - c.t < EVERY), None):
            bounce = 0 if display.reduced_motion else hop(progress(now - call.t, 0.25))
            _draw_caller(canvas, call.animal, moon, _MOON, bounce)
        elif is_dusk:
            widgets.pill(canvas, _("Remember your friend!"), moon, 72, GOLD)
        else:
            prop(canvas, "listen#moon", moon, _MOON)
        for hand, place in zip(game.hands, places(canvas, len(game.hands), 250), strict=True):
            right, wrong = game.answers(hand)
            latest = [move for move in game.moves_of(hand)[-1:] if now - move.t < _REACTS]
            mood = Mood.WAITING
            if latest:
                mood = Mood.FOULED if latest[0] in wrong else Mood.WINNING
            draw_player(canvas, place, sight.seats[hand], mood, hops=20 * bool(latest))
            shows = is_dusk or game.hearts(hand) or latest or game.ranking
            friend = game.script.friends[hand] if shows else None
            _draw_thought(canvas, friend, place.move(0, 10).midtop, 210)
            missed = [
                c for c in game.calls_for(hand) if c not in right and now > game.closes(hand, c)
            ]
            if game.ranking:
                seconds = milliseconds(max(0.0, -game.score(hand)))
                widgets.pill(canvas, seconds, place.move(0, 6).midtop, 34, max_width=place.width)
            marks = ["tick"] * len(right) + ["cross"] * min(3, len(wrong) + len(missed))
            for number, mark in enumerate(marks):
                x = place.centerx + (number - (len(marks) - 1) / 2) * min(60, 170 / len(marks))
                widgets.icon(canvas, mark, (x, place.bottom - 44), 64)

    def jibe(self, game: Listen, hand: int) -> str:
        return _("Wrong number!") if game.answers(hand).wrong else _("Bananas in the ears!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Listen, hand: int, elapsed: float
    ) -> None:
        worn = "telephone" if game.answers(hand).wrong else "earplugs"
        prop(canvas, f"listen#{worn}", place.center, place.width * 4 / 3)


def _draw_thought(canvas: Canvas, friend: Animal | None, foot: Point, size: float) -> None:
    cloud = prop(canvas, "listen#thought", foot, size, "midbottom")
    middle = cloud.centerx, cloud.top + size * 0.41
    if friend:
        draw_face(canvas, friend, middle, size * 0.7)
    else:
        canvas.text("?", middle, size * 0.5, FADED)


def _draw_caller(canvas: Canvas, animal: Animal, middle: Point, size: float, bounce: float) -> None:
    moon = prop(canvas, "listen#moon", middle, size)
    draw_animal(
        canvas, animal, moon.move(0, -24 * bounce).center, size * 0.8, Mood.WINNING, "center"
    )
    prop(canvas, "listen#notes", moon.move(-10, -size * 0.22).midright, size * 0.4)
