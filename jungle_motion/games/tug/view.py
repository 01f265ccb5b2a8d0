"""The tug of war: the totem is dragged towards whoever leads, and they fly off with it."""

from math import ceil
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from jungle_motion.button_names import flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.arms import Paw, draw_arm, paw_sprite
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_face, totem_sprite
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import ease_in_out, ease_out, hop, progress, sway
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK
from jungle_motion.gamekit.arena import draw_player
from jungle_motion.gamekit.scoreboard import draw_scoreboard
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.games.tug import LAST_YANK, Tug
from jungle_motion.language import _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight, Sight

_CLEAR_LEAD = 4  # A lead of this many pulls drags the totem as far as it goes.
_DRAGGED, _YANKED = 0.34, 0.48  # shares of the way to the leader, in the tug and at its end
_SLIDES, _JERK = 0.3, 0.16  # seconds that the totem takes to follow a lead, and that a pull lasts
_TOTEM, _LARGEST_ANIMAL = 400, 420
_TOP, _BESIDE = 290, 150  # The animals stand below this, and leave this for a score at the edge.


class Tugger(NamedTuple):
    hand: int
    place: FRect
    side: int  # -1 on the left


class TugView(View):
    _sides: dict[int, int] | None = None

    def pan(self, hand: int) -> float:
        return 0.7 * (self._sides or {}).get(hand, 0)

    def draw(self, canvas: Canvas, sight: Sight[Any], display: DisplayState) -> None:
        still, tug, now = display.reduced_motion, sight.phase, sight.now
        draw_backdrop(canvas, None if still else now)
        if not isinstance(tug, Tug):
            draw_scoreboard(canvas, sight, display)
            return
        tuggers = _line_up(canvas, tug.hands)
        self._sides = {tugger.hand: tugger.side for tugger in tuggers}
        home = Vector2(canvas.rect.centerx, (_TOP + canvas.safe.bottom) / 2 - 30)
        stump = picture("jungle/stump", (canvas.px(420), canvas.px(195)))
        canvas.blit(stump, (home.x, home.y + _TOTEM * 0.52))
        _draw_watchers(canvas, sight, tug, still)

        scores = {hand: tug.score(hand) for hand in tug.hands}
        first, second = sorted(scores.values(), reverse=True)[:2]
        leader = max(tuggers, key=lambda each: scores[each.hand]) if first > second else None
        yank = progress(now - tug.ends, LAST_YANK / 2) if leader else 0
        yank = ceil(yank) if still else ease_out(yank)
        totem = home + _drag(tug, tuggers, home, now)
        if leader:
            totem = totem.lerp(home.lerp(leader.place.center, _YANKED), yank)
        lean = round((home.x - totem.x) / 60) * 5
        if not still and tug.starts <= now < tug.ends:
            totem.x += 8 * sway(now, 6)
        mouth = 1.0 if now >= tug.starts else 0.4
        canvas.blit(totem_sprite(canvas.px(_TOTEM), lean, mouth), (totem.x, totem.y))

        for tugger in tuggers:
            seat, has_lost = sight.seats[tugger.hand], bool(yank) and tugger is not leader
            mood = Mood.WINNING if yank else Mood.WAITING
            if has_lost or (leader and first - scores[tugger.hand] >= _CLEAR_LEAD - 1):
                mood = Mood.FOULED
            jerk = 0 if still else _jerk(tug, tugger.hand, now)
            place = tugger.place.move(tugger.side * jerk * tugger.place.width * 0.07, 0)
            if not yank or has_lost:  # The loser is dragged along.
                place.x += (totem.x - home.x) * 0.4 * ((totem.x - home.x) * tugger.side < 0)
            if not has_lost:
                _draw_grip(canvas, seat, tugger._replace(place=place), totem, home, len(tuggers))
            label = 36 if len(tuggers) <= 4 else 26
            pose = {"facing_left": tugger.side > 0, "reaching": not has_lost}
            draw_player(canvas, place, seat, mood, label, **pose)
        for tugger in tuggers:
            if now < tug.starts:
                _draw_control(canvas, sight.seats[tugger.hand], tugger)
            else:
                _draw_score(canvas, tugger, scores[tugger.hand], tugger is leader)
        _draw_heading(canvas, sight, tug)


def _line_up(canvas: Canvas, hands: tuple[int, ...]) -> list[Tugger]:
    """In two columns, so that each has a direction of their own to pull in."""
    safe, half = canvas.safe, ceil(len(hands) / 2)
    size = min(_LARGEST_ANIMAL, safe.width * 0.23, (safe.bottom - _TOP) / half - 44)
    tuggers = []
    for side, column in (-1, hands[:half]), (1, hands[half:]):
        x = safe.centerx + side * (min(safe.width / 2, 900) - _BESIDE - size / 2 - 40)
        for row, hand in enumerate(column):
            y = _TOP + (safe.bottom - _TOP) * (row + 0.5) / len(column) - 24
            tuggers.append(Tugger(hand, box((size, size), (x, y)), side))
    return tuggers


def _drag(tug: Tug, tuggers: list[Tugger], home: Vector2, now: float) -> Vector2:
    """Each pull moves the totem over a moment, so that it slides and does not jump."""
    pulled = {}
    for hand in tug.hands:
        moves = tug.moves_of(hand)
        arrived = sum(ease_in_out(progress(now - move.t, _SLIDES)) for move in moves)
        pulled[hand] = tug.score(hand) * arrived / max(1, len(moves))
    leader, rival = sorted(tuggers, key=lambda each: pulled[each.hand], reverse=True)[:2]
    lead = min(1, (pulled[leader.hand] - pulled[rival.hand]) / _CLEAR_LEAD)
    return (Vector2(leader.place.center) - home) * lead * _DRAGGED


def _jerk(tug: Tug, hand: int, now: float) -> float:
    """How far the animal leans back, from 0 to 1."""
    pulls = tug.moves_of(hand)[:: tug.strokes_in_a_pull(hand)]
    return hop(progress(now - pulls[-1].t, _JERK)) if pulls else 0


def _draw_grip(
    canvas: Canvas, seat: Seat, tugger: Tugger, totem: Vector2, home: Vector2, count: int
) -> None:
    place, side = tugger.place, tugger.side
    shoulder = Vector2(
        place.centerx - side * place.width * 0.2, place.centery + place.height * 0.16
    )
    paw = 140 if count <= 4 else 100
    # Those at the top hold it by the head, and those at the bottom by the foot.
    height = (place.centery - home.y) * 0.45 if count > 2 else _TOTEM * 0.16
    grip = totem + Vector2(side * 84, height)
    line = [shoulder.lerp(grip, step / 14) for step in range(15)]
    draw_arm(canvas, seat.animal, line, paw * 0.36, rimmed=True)
    canvas.blit(paw_sprite(seat.animal, canvas.px(paw), 90 * side, Paw.FIST), (grip.x, grip.y))


def _draw_score(canvas: Canvas, tugger: Tugger, score: int, leads: bool) -> None:
    place, size = tugger.place, min(130, tugger.place.height * 0.55)
    x = place.centerx + tugger.side * (place.width / 2 + _BESIDE * 0.62)
    canvas.text(str(score), (x, place.centery + 20), size, GOLD if leads else CREAM, outline=INK)
    if leads:
        widgets.icon(canvas, "crown", (x, place.centery + 20 - size * 0.85), size * 0.8)


def _draw_control(canvas: Canvas, seat: Seat, tugger: Tugger) -> None:
    """During the warning, each person sees their own way to pull."""
    if not seat.bot:
        text = _("Shake") if seat.swings else flip_buttons([seat.device])
        x = tugger.place.centerx + tugger.side * (tugger.place.width / 2 + _BESIDE * 0.6)
        widgets.pill(canvas, text, (x, tugger.place.centery), 64, GOLD, max_width=_BESIDE + 40)


def _draw_watchers(canvas: Canvas, sight: AnySight, tug: Tug, still: bool) -> None:
    tugging = {sight.seats[hand].animal for hand in tug.hands}
    watchers = [a for a in dict.fromkeys(seat.animal for seat in sight.seats) if a not in tugging]
    for number, animal in enumerate(watchers):
        x = canvas.rect.centerx + (number - (len(watchers) - 1) / 2) * 104
        cheers = 0 if still else 14 * abs(sway(sight.now + number * 0.13, 1.6))
        draw_face(canvas, animal, (x, canvas.safe.bottom - 44 - cheers), 92)


def _draw_heading(canvas: Canvas, sight: AnySight, tug: Tug) -> None:
    ribbon = widgets.banner(canvas, _("Tug of war!"), (canvas.rect.centerx, 120), 80)
    people = [sight.seats[hand] for hand in tug.hands if not sight.seats[hand].bot]
    if sight.now < tug.starts:
        line = _("Too close to call. Get ready…")
    else:
        line = _how(people) if people and sight.now < tug.ends else ""
    if line:
        ribbon = widgets.pill(canvas, line, ribbon.midbottom, 44, CREAM, "midtop")
    if tug.starts <= sight.now < tug.ends:
        left = (tug.ends - sight.now) / tug.length
        widgets.meter(canvas, box((520, 32), ribbon.move(0, 26).midbottom), left, EMBER)


def _how(people: list[Seat]) -> str:
    pressers = [seat for seat in people if not seat.swings]
    if not pressers:
        return _("Shake, as fast as you can!")
    mixed = _("Shake, or hammer {button}!")
    how = _("Press {button}, as fast as you can!") if pressers == people else mixed
    return how.format(button=flip_buttons(seat.device for seat in pressers))
