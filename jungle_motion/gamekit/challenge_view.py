"""What every challenge shows: a lesson, then the game, then whoever lost it."""

from abc import abstractmethod
from typing import Any, ClassVar

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood
from jungle_motion.drawing.art.pictures import picture, soft_picture, turned
from jungle_motion.drawing.canvas import Anchor, Canvas, box
from jungle_motion.drawing.easing import Point, ease_out, hop, progress
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK, RED
from jungle_motion.gamekit.arena import draw_player, places
from jungle_motion.gamekit.scoreboard import beside_the_title, draw_scoreboard
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.language import _
from jungle_motion.referee.challenge import LINGER, Challenge
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Sight

_LOSER, _WINNER = 560, 220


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

    def tension(self, sight: Sight[Any]) -> float | None:
        game = sight.phase
        if not isinstance(game, Challenge):
            return 0.3
        return game.drums(sight.now) if game.starts <= sight.now < game.ends else None

    def speech_area(self, canvas: Canvas, sight: Sight[Any]) -> FRect:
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
        elif game.ranking is None or sight.now < game.ends + LINGER:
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
        area = widgets.panel(canvas, box((900, 420), (safe.centerx, 420)))
        self.draw_lesson(canvas, area.inflate(-20, -40).move(0, -5), elapsed, still)
        drop = 0 if still else 60 * (1 - ease_out(progress(elapsed, 0.25)))
        widgets.banner(canvas, _(game.command), (safe.centerx, 150 - drop), 104)
        line = widgets.pill(canvas, _(self.rule), (safe.centerx, 640), 44, max_width=safe.width)
        waited = elapsed / game.lead_in
        widgets.meter(canvas, box((420, 20), line.move(0, 14).midbottom), waited, GOLD)
        for hand, place in zip(game.hands, places(canvas, len(game.hands), 200), strict=True):
            seat = sight.seats[hand]
            draw_player(canvas, place, seat, Mood.WAITING, time=0 if still else sight.now)
            if not seat.bot:
                nod = 0 if still else 10 * hop(elapsed * 1.5 % 1)
                position = place.centerx, place.top - 22 - nod
                room = safe.width / len(game.hands) - 8
                kind = widgets.icon_of_kind(seat.device.kind)
                widgets.pill(canvas, self.control(seat), position, 38, GOLD, "center", room, kind)

    def _draw_aftermath(
        self, canvas: Canvas, sight: Sight[Any], game: Challenge, display: DisplayState
    ) -> None:
        safe, losers = canvas.safe, game.losers
        elapsed = game.aftermath if display.reduced_motion else sight.now - game.ends - LINGER
        widgets.veil(canvas, 0.6)
        ranked = [hand for rank in game.ranking or () for hand in rank]
        if excused := [sight.seats[hand].label for hand in game.hands if hand not in ranked]:
            note = _("No signal, so no harm done: {names}").format(names=", ".join(excused))
            widgets.pill(canvas, note, (safe.centerx, 250), 30, CREAM, max_width=safe.width)
        if not losers:
            for hand, place in zip(game.hands, places(canvas, len(game.hands)), strict=True):
                draw_player(canvas, place.move(0, -200), sight.seats[hand], Mood.WAITING)
            widgets.banner(canvas, _("Nobody loses!"), (safe.centerx, 140), 88, EMBER)
            return
        size = min(_LOSER, safe.width / len(losers))
        if len(losers) == 1:
            glow = soft_picture("jungle/table", (canvas.px(760),) * 2, "halo")
            canvas.blit(glow, (safe.centerx, 540))
        for number, hand in enumerate(losers):
            x = safe.centerx + (number - (len(losers) - 1) / 2) * size
            place = box((size, size), (x, 540 + size * 0.4), "midbottom")
            draw_player(canvas, place, sight.seats[hand], Mood.FOULED, label=min(64, size / 6))
            self.dress_loser(canvas, place, game, hand, elapsed)
        widgets.banner(canvas, self.jibe(game, losers[0]), (safe.centerx, 140), 88, RED, safe.width)
        size = min(_WINNER if len(losers) == 1 else 150, safe.width / len(game.hands))
        for number, hand in enumerate(game.winners):
            place = box((size, size), (safe.right - number * size, safe.bottom - 30), "bottomright")
            if len(losers) == 1 and len(game.winners) > 2:
                place.scale_by_ip(0.75)
                place.bottom = safe.bottom - 30
            jump = 30 * hop(progress(elapsed, 0.5))
            draw_player(canvas, place.move(0, -jump), sight.seats[hand], Mood.WINNING, label=26)
            widgets.icon(canvas, "crown", place.move(0, -jump).midtop, place.width * 0.4)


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
