"""What every challenge shows: a lesson, then the game, then whoever lost it."""

from abc import abstractmethod
from typing import Any, ClassVar

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.art.pictures import picture, soft_picture, turned
from jungle_motion.drawing.canvas import Anchor, Canvas, box
from jungle_motion.drawing.easing import Point, ease_out, hop, progress
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK, RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.scoreboard import beside_the_title, draw_scoreboard, entered
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.language import _
from jungle_motion.referee.challenge import LINGER, Challenge
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_LEARNER, _LOSER, _WINNER = 216, 560, 250  # At a full table, the first is its size in the game.
_CONTROL = 36  # its lettering


class ChallengeView(View):
    rule: ClassVar[str]  # one short sentence, marked with N_
    shows_clock: ClassVar[bool] = True  # Not if the time that is left is a secret.
    by_night: ClassVar[bool] = False
    _in_a_row: tuple[int, ...] = ()  # the hands, as they were last drawn

    @abstractmethod
    def control(self, seat: Seat) -> str:
        """What this player does it with, in a word or two: "Flick", or the name of their key."""

    @abstractmethod
    def draw_lesson(self, canvas: Canvas, area: FRect, elapsed: float, still: bool) -> None:
        """The picture, acting the challenge out within `area`. If `still`, one telling pose."""

    @abstractmethod
    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Any, display: DisplayState
    ) -> None:
        """Below the command, which ends 190 from the top. It also gets a game that has ended."""

    @abstractmethod
    def jibe(self, game: Any, hand: int) -> str:
        """What befell a loser, translated, and short enough for a banner: "Stung!"."""

    @abstractmethod
    def dress_loser(
        self, canvas: Canvas, place: FRect, game: Any, hand: int, elapsed: float
    ) -> None:
        """Draws the mishap over an animal that fills `place`. Its eyes are 0.4 of the way down."""

    def word(self, game: Any, now: float) -> str:
        """What the banner says during play."""
        return _(game.command)

    def mood_of_loser(self, game: Any, hand: int) -> Mood:
        return Mood.FOULED

    def tension(self, sight: Sight[Any]) -> float | None:
        game = sight.phase
        if not isinstance(game, Challenge):
            return 0.3
        return game.drums(sight.now) if game.starts <= sight.now < game.ends else None

    def speech_area(self, canvas: Canvas, sight: Sight[Any]) -> FRect:
        game, safe = sight.phase, canvas.safe
        if isinstance(game, Challenge) and sight.now < game.starts:
            return box((safe.width * 0.9, 62), (safe.centerx, 682))
        if isinstance(game, Challenge) and _shows_the_loser(game, sight.now):
            return box((safe.width * 0.42, 120), safe.move(0, -10).bottomleft, "bottomleft")
        return beside_the_title(canvas)

    def pan(self, hand: int) -> float:
        hands = self._in_a_row
        return (2 * hands.index(hand) + 1) / len(hands) - 1 if hand in hands else 0.0

    def draw(self, canvas: Canvas, sight: Sight[Any], display: DisplayState) -> None:
        game = sight.phase
        darkness = float(self.by_night and isinstance(game, Challenge))
        draw_backdrop(canvas, None if display.reduced_motion else sight.now, darkness)
        self._in_a_row = game.hands if isinstance(game, Challenge) else ()
        if not isinstance(game, Challenge):
            draw_scoreboard(canvas, sight, display)
        elif sight.now < game.starts:
            self._draw_lead_in(canvas, sight, game, display)
        elif not _shows_the_loser(game, sight.now):
            self.draw_game(canvas, sight, game, display)
            word = self.word(game, sight.now)
            ribbon = widgets.banner(canvas, word, canvas.safe.move(0, 52).midtop, 56)
            if self.shows_clock:
                left = (game.ends - sight.now) / (game.ends - game.starts)
                widgets.meter(canvas, box((420, 26), ribbon.move(0, 18).midbottom), left, EMBER)
        else:
            self._draw_aftermath(canvas, sight, game, display)

    def _draw_lead_in(
        self, canvas: Canvas, sight: Sight[Any], game: Challenge, display: DisplayState
    ) -> None:
        safe, elapsed, still = canvas.safe, sight.now - game.since, display.reduced_motion
        inside = widgets.panel(canvas, box((960, 470), (safe.centerx, 405)))
        self.draw_lesson(canvas, box((816, 320), (safe.centerx, 370)), elapsed, still)
        slides = 0 if still else 40 * (1 - ease_out(progress(elapsed, 0.25)))
        widgets.banner(canvas, _(game.command), (safe.centerx, 142 + slides), 92)
        canvas.text(_(self.rule), (safe.centerx, 578), 46, INK, max_width=inside.width)
        widgets.meter(canvas, box((420, 22), (safe.centerx, 630)), elapsed / game.lead_in, GOLD)
        spots = places(canvas, len(game.hands), _LEARNER)[: entered(elapsed)]
        for hand, place in zip(game.hands, spots, strict=False):
            seat = sight.seats[hand]
            draw_player(canvas, place, seat, Mood.WAITING, time=0 if still else sight.now)
            if not seat.bot:
                nod = 0 if still else 8 * hop(elapsed * 1.5 % 1)
                room = safe.width / len(game.hands) - 8
                _draw_control(
                    canvas, self.control(seat), seat, place.move(0, 22 - nod).midtop, room
                )

    def _draw_aftermath(
        self, canvas: Canvas, sight: Sight[Any], game: Challenge, display: DisplayState
    ) -> None:
        safe, losers = canvas.safe, game.losers
        age = sight.now - game.ends - LINGER
        elapsed = game.aftermath if display.reduced_motion else age
        widgets.veil(canvas, 0.6)
        ranked = [hand for rank in game.ranking or () for hand in rank]
        if excused := [sight.seats[hand].label for hand in game.hands if hand not in ranked]:
            note = _("No signal, so no harm done: {names}").format(names=", ".join(excused))
            widgets.pill(canvas, note, (safe.centerx, 250), 30, CREAM, max_width=safe.width)
        if not losers:
            for hand, place in zip(game.hands, places(canvas, len(game.hands)), strict=True):
                draw_player(canvas, place.move(0, -200), sight.seats[hand], Mood.WAITING)
            widgets.banner(canvas, _("Nobody loses!"), (safe.centerx, 136), 88, EMBER)
            return
        size = min(_LOSER, safe.width / len(losers))
        if len(losers) == 1:
            beam = soft_picture("challenges/stage", (canvas.px(900),) * 2, "spotlight")
            canvas.blit(beam, (safe.centerx, 0), "midtop")
        for number, hand in enumerate(losers[: entered(age)]):
            x = safe.centerx + (number - (len(losers) - 1) / 2) * size
            place = box((size, size), (x, 560 + size * 0.4), "midbottom")
            seat = sight.seats[hand]
            draw_animal(canvas, seat.animal, place.midbottom, size, self.mood_of_loser(game, hand))
            if entered(age) > len(losers):
                self.dress_loser(canvas, place, game, hand, elapsed)
            words = canvas.shortened(seat.label, size - 40)
            words = _("{name} loses!").format(name=words) if len(losers) < 3 else words
            foot = place.move(0, size / 16).midbottom
            widgets.pill(canvas, words, foot, max(24, size // 9), RED, max_width=size)
        widgets.banner(canvas, self.jibe(game, losers[0]), (safe.centerx, 136), 88, RED, safe.width)
        if entered(age) > len(losers) + 1:
            winners = [sight.seats[hand] for hand in game.winners]
            _draw_winners(canvas, winners, len(losers), elapsed)


def _draw_control(canvas: Canvas, words: str, seat: Seat, foot: Point, room: float) -> None:
    """At a crowded table, long words take two lines and do without the controller's icon."""
    if canvas.text_width(words, _CONTROL) + 2.2 * _CONTROL <= room:
        kind = widgets.icon_of_kind(seat.device.kind)
        widgets.pill(canvas, words, foot, _CONTROL, GOLD, "midbottom", room, kind)
        return
    slab = box((min(room, canvas.text_width(words, _CONTROL) + 32), 74), foot, "midbottom")
    slab.y += 12
    widgets.slab(canvas, slab, GOLD)
    canvas.paragraph(words, slab.inflate(-16, -12).move(0, -2), _CONTROL, INK, heavy=True)


def _draw_winners(canvas: Canvas, seats: list[Seat], losers: int, elapsed: float) -> None:
    """In the corner, and small enough to stay clear of the losers and the caption."""
    safe = canvas.safe
    is_a_crowd = len(seats) + losers > 2
    size = min(_WINNER / 2 if is_a_crowd else _WINNER, safe.width * 0.55 / len(seats))
    jump = 30 * hop(progress(elapsed, 0.5))
    for number, seat in enumerate(seats):
        place = box((size, size), (safe.right - number * size, safe.bottom - 50), "bottomright")
        if is_a_crowd:
            draw_animal(canvas, seat.animal, place.move(0, 50).midbottom, size, Mood.WINNING)
        else:
            draw_player(canvas, place, seat, Mood.WINNING, label=32, hops=jump)
        top = place.move(0, 50 if is_a_crowd else -jump).midtop
        widgets.icon(canvas, "crown", top, size * 0.4)


def _shows_the_loser(game: Challenge, now: float) -> bool:
    return game.ranking is not None and now >= game.ends + LINGER


def flick_or_grab_button(seat: Seat) -> str:
    """The control for `Gesture.GRAB`."""
    return _("Flick") if seat.swings else _(seat.device.buttons.grab)


def prop(
    canvas: Canvas,
    name: str,
    position: Point,
    size: float,
    anchor: Anchor = "center",
    degrees: float = 0,
    opacity: float = 1,
) -> FRect:
    """`name` is "file#symbol", in assets/challenges/. Each size is drawn once, so keep to few."""
    file, _hash, part = name.partition("#")
    sprite = picture(f"challenges/{file}", (canvas.px(size),) * 2, part=part)
    return canvas.blit(turned(sprite, round(degrees / 10) * 10 % 360), position, anchor, opacity)


def draw_number(canvas: Canvas, number: int, position: Point, leads: bool = False) -> FRect:
    return canvas.text(str(number), position, 90, GOLD if leads else CREAM, outline=INK)
