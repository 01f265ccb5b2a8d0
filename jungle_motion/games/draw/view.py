"""Draw! A bush for each animal, what pops out of it, and what each is left holding."""

from pygame import FRect, Vector2

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.arms import Paw, draw_arm, paw_sprite
from jungle_motion.drawing.art.characters import Mood, draw_totem
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import Point, hop, progress, sway
from jungle_motion.drawing.palette import CREAM, GOLD
from jungle_motion.drawing.results.words import milliseconds
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.challenge_view import ChallengeView, flick_or_grab_button, prop
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.draw import DECOY_SHOWS, Decoy, Draw
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight

_THING, _BUSH_Y, _RISE = 300, 610, 0.06
_JIBES = {
    Decoy.CACTUS: N_("That was a cactus!"),
    Decoy.SNAKE: N_("That was a snake!"),
    Decoy.SKUNK: N_("That was a skunk!"),
    Decoy.PINEAPPLE: N_("That was a pineapple!"),
    Decoy.FISH: N_("That was a fish!"),
    None: N_("That was the bush!"),
}
_WORN = {Decoy.CACTUS: "prickles", Decoy.SNAKE: "coils", Decoy.SKUNK: "stink"}


class DrawView(ChallengeView):
    rule = N_("Grab the totem, and only the totem")
    shows_clock = False

    def control(self, seat: Seat) -> str:
        return flick_or_grab_button(seat)

    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        for number, thing in enumerate(("cactus", "totem", "skunk")):
            x, is_true = area.centerx + (number - 1) * 270, thing == "totem"
            bounce = 0 if still else 36 * hop(progress(elapsed % 1.5 - number * 0.5, 0.4))
            _draw_thing(canvas, thing, (x, area.bottom - 50 - bounce), 270 if is_true else 220)
            prop(canvas, "draw#bush", (x, area.bottom - 60), 200)
            widgets.icon(canvas, "tick" if is_true else "cross", (x, area.bottom - 26), 96)

    def draw_game(self, canvas: Canvas, sight: AnySight, game: Draw, display: DisplayState) -> None:
        now, still = sight.now, display.reduced_motion
        if now < game.script.pops[0].t:
            widgets.pill(canvas, _("Wait for it…"), (canvas.rect.centerx, 330), 72, GOLD)
        for hand, place in zip(game.hands, places(canvas, len(game.hands), 290), strict=True):
            seat, grab, x = sight.seats[hand], game.grab_of(hand), place.centerx
            thing, since = _out_of_the_bush(game, hand, now)
            if thing and not grab:
                sunk = 0 if still else 110 * (1 - progress(now - since, _RISE))
                _draw_thing(canvas, thing, (x, _BUSH_Y + sunk), _THING)
            elif not grab:
                _draw_tease(canvas, game, place, now, still)
            rustle = 0 if still or thing or grab else 4 * sway(now + hand * 0.37, 2.3)
            prop(canvas, "draw#bush", (x + rustle, _BUSH_Y), place.width * 1.08)
            if not (thing or grab):
                glances = 0 if still else 12 * sway(now, 0.6)
                prop(canvas, "draw#eyes", (x + glances, _BUSH_Y + 40), place.width * 0.5)
            if grab:
                self._draw_grab(canvas, place, sight, game, hand)
                continue
            mood = Mood.ASLEEP if game.ranking else Mood.WAITING
            draw_player(canvas, place, seat, mood)
            if game.forgiven(hand):
                widgets.icon(canvas, "heart", place.move(-30, 20).topright, 70)

    def _draw_grab(
        self, canvas: Canvas, place: FRect, sight: AnySight, game: Draw, hand: int
    ) -> None:
        seat, grab = sight.seats[hand], game.grab_of(hand)
        assert grab
        is_early, is_first = game.is_early(grab), hand == max(game.hands, key=game.score)
        thing = (game.caught(grab) or "leaves") if is_early else "totem"
        grip = Vector2(place.centerx + 10, 470 if is_first and not is_early else 520)
        shoulder = Vector2(place.centerx + place.width * 0.2, place.top + place.height * 0.72)
        elbow = Vector2(place.right, (grip.y + shoulder.y) / 2)
        bend = [
            shoulder.lerp(elbow, n / 10).lerp(elbow.lerp(grip, n / 10), n / 10) for n in range(11)
        ]
        _draw_thing(canvas, thing, (grip.x - 10, grip.y + 50), _THING)
        draw_arm(canvas, seat.animal, bend, 34)
        canvas.blit(paw_sprite(seat.animal, canvas.px(90), 30, Paw.FIST), (grip.x, grip.y))
        mood = Mood.FOULED if is_early else Mood.WINNING if is_first else Mood.WAITING
        draw_player(canvas, place, seat, mood, reaching=True)
        if is_early:
            widgets.icon(canvas, "cross", (place.centerx, _BUSH_Y + 30), 90)
        else:
            shown = min(game.script.totems.values()) + game.setup.house.screen_lag
            seconds = grab.t - game.lateness(hand) - shown
            where, colour = (place.centerx, _BUSH_Y + 30), GOLD if is_first else CREAM
            widgets.pill(canvas, milliseconds(seconds), where, 38, colour, max_width=place.width)

    def jibe(self, game: Draw, hand: int) -> str:
        if not (grab := game.grab_of(hand)):
            return _("Fast asleep!")
        return _(_JIBES[game.caught(grab)]) if game.is_early(grab) else _("Overtaken by a snail!")

    def mood_of_loser(self, game: Draw, hand: int) -> Mood:
        return Mood.FOULED if game.grab_of(hand) else Mood.ASLEEP

    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Draw, hand: int, elapsed: float
    ) -> None:
        grab, size = game.grab_of(hand), place.width
        if not grab:
            prop(canvas, "draw#nightcap", place.center, size)
            return
        if not game.is_early(grab):
            prop(canvas, "draw#cobweb", place.center, size)
            creeps = size * (0.12 * progress(elapsed, 2) - 0.06)
            prop(
                canvas, "draw#snail", (place.centerx + creeps, place.top + size * 0.04), size * 0.42
            )
            return
        decoy = game.caught(grab)
        if decoy in _WORN:
            prop(canvas, f"draw#{_WORN[decoy]}", place.center, size)
        if decoy in (Decoy.CACTUS, Decoy.SKUNK):
            gloats = size * 0.08 * hop(elapsed * 2 % 1)
            prop(
                canvas, f"draw#{decoy}", place.move(0, -gloats).bottomleft, size * 0.55, "midbottom"
            )
        elif decoy is not Decoy.SNAKE:
            falls = size * 0.3 * (1 - progress(elapsed, 0.15))
            hat = place.centerx, place.top + size * 0.08 - falls
            tilt = 80 if decoy is Decoy.FISH else 0
            prop(
                canvas,
                f"draw#{decoy or 'leaves'}",
                hat,
                size * (0.7 if tilt else 0.42),
                degrees=tilt,
            )


def _out_of_the_bush(game: Draw, hand: int, now: float) -> tuple[str | None, float]:
    """What shows, and since when."""
    if now >= (totem := game.script.totems[hand]):
        return "totem", totem
    showing = ((pop.decoy, pop.t) for pop in game.script.pops if 0 <= now - pop.t < DECOY_SHOWS)
    return next(showing, (None, now))


def _draw_tease(canvas: Canvas, game: Draw, place: FRect, now: float, still: bool) -> None:
    """Feathers like the totem's creep up and down, in a rhythm that tells nothing."""
    peeks = 0.5 if still else max(0, sway(now - game.starts, 0.8))
    tip = place.centerx, _BUSH_Y + 20 - place.width * 0.26 * peeks
    prop(canvas, "draw#feathers", tip, place.width * 0.6)


def _draw_thing(canvas: Canvas, thing: str, foot: Point, height: float) -> None:
    if thing == "totem":
        draw_totem(canvas, foot, height)
    else:
        prop(canvas, f"draw#{thing}", foot, height, "midbottom")
