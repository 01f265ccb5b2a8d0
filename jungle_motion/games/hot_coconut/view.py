"""Pass! Coconuts drop on the animals, swell on their heads, and are sent up again."""

from math import inf

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import between, hop, progress, sway
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, flick_or_grab_button, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.hot_coconut import DROP, Catch, HotCoconut
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight

_HEATS = "warm", "warm", "hot", "hot", "bursting", "bursting"  # Each is larger than the last.
_COCONUT, _SWELLS = 190, 30
_RISES = 0.55  # seconds, of which a swing has used some before it is known
_ABOVE = 0.0  # A coconut whose foot is here is off the screen.


class HotCoconutView(ChallengeView):
    rule = N_("A coconut on your head? Get rid of it!")
    shows_clock = False

    def control(self, seat: Seat) -> str:
        return flick_or_grab_button(seat)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        feet = [(area.centerx + side * 270, area.bottom + 20) for side in (-1, 1)]
        turn, part = (0, 0.75) if still else divmod(elapsed + 0.3, 1.1)
        holder, flown = int(turn) % 2, progress(part - 0.5, 0.6)
        for side, animal in enumerate((Animal.MONKEY, Animal.HIPPO)):
            mood = Mood.WAITING if side != holder else Mood.WINNING if flown else Mood.FOULED
            draw_animal(canvas, animal, feet[side], 210, mood)
        x, y = between(feet[holder], feet[1 - holder], flown)
        heat = "warm" if part < 0.25 or still else "hot"
        widgets.icon(canvas, "left" if holder else "right", (area.centerx, area.bottom - 80), 110)
        prop(canvas, f"pass#{heat}", (x, y - 170 - 30 * hop(flown)), 150, "midbottom")

    def draw_game(
        self, canvas: Canvas, sight: AnySight, game: HotCoconut, display: DisplayState
    ) -> None:
        now, still = min(sight.now, game.ends), display.reduced_motion
        prop(canvas, "pass#volcano", (canvas.rect.centerx, 380), 460)
        spots = dict(zip(game.hands, places(canvas, len(game.hands), 340), strict=True))
        catches = game.volleys.catches
        holders = {catch.hand for catch in catches if catch.lands <= now < catch.thrown_on}
        throwers = {catch.hand for catch in catches if 0 <= now - catch.thrown_on < _RISES}
        for hand, place in spots.items():
            is_tangled = now < game.tangled_until(hand)
            mood = Mood.WINNING if hand in throwers else Mood.WAITING
            mood = Mood.FOULED if hand in holders or is_tangled else mood
            hops = 0 if still or hand not in holders else 14 * hop(now * 4 % 1)
            draw_player(canvas, place, sight.seats[hand], mood, hops=hops)
            if game.head_start(hand):
                prop(canvas, "pass#mitts", place.move(0, -hops).center, place.width)
            if is_tangled:
                reel = 0 if still else 10 * sway(now, 2)
                prop(canvas, "pass#dizzy", place.move(reel, 30).midtop, place.width)
        for catch in catches:
            if game.ranking and catch == game.next_to_burst:
                prop(canvas, "pass#blast", spots[catch.hand].midtop, 620)
            else:
                _draw_coconut(canvas, catch, spots[catch.hand], now, still)

    def jibe(self, game: HotCoconut, hand: int) -> str:
        return _("Burnt to a crisp!")

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: HotCoconut, hand: int, elapsed: float
    ) -> None:
        size = place.width
        for puff in range(4):
            risen = (elapsed * 0.6 + puff / 4) % 1
            x = place.centerx + size * (0.3 + 0.2 * risen) * (-1) ** puff
            y = place.top + size * (0.3 - 0.4 * risen)
            prop(canvas, "pass#smoke", (x, y), size * 0.3, opacity=0.9 * (1 - risen))
        prop(canvas, "pass#soot", place.center, size)


def _draw_coconut(canvas: Canvas, catch: Catch, place: FRect, now: float, still: bool) -> None:
    if not catch.lands - DROP <= now < catch.thrown_on + _RISES:
        return
    head, x = place.top + place.height * 0.2, place.centerx
    heat = progress(min(now, catch.thrown_on) - catch.lands, catch.bursts - catch.lands)
    step = min(len(_HEATS) - 1, int(heat * len(_HEATS)))
    up, spin = progress(catch.lands - now, DROP), 0.0
    if catch.thrown_on < inf:
        up, step = progress(now - catch.thrown_on, _RISES), 0
        spin = 0 if still else 30 * int(6 * up)
    elif not still:
        x += 2 * step * sway(now, 9)
    foot = x, head + (_ABOVE - head) * up
    prop(canvas, f"pass#{_HEATS[step]}", foot, _COCONUT + _SWELLS * step, "midbottom", spin)
