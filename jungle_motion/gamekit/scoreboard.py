"""Between short games: each animal on a pillar that is as tall as its points."""

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import ease_out, progress
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, GOLD, INK, TEAL
from jungle_motion.gamekit.series import Scores, points_for
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.language import _
from jungle_motion.referee.sight import Dealing, Judged, Over, Sight

_FOOT, _TALLEST, _LARGEST_ANIMAL = 170, 470, 240
_GROWS, _ENTRANCE = 0.6, 0.02  # seconds


class ScoreboardView(View):
    def draw(self, canvas: Canvas, sight: Sight[Scores], display: DisplayState) -> None:
        draw_backdrop(canvas, None if display.reduced_motion else sight.now)
        draw_scoreboard(canvas, sight, display)

    def tension(self, sight: Sight[Scores]) -> float:
        return sight.board.played / len(sight.board.games)

    def speech_area(self, canvas: Canvas, sight: Sight[Scores]) -> FRect:
        return beside_the_title(canvas)


def entered(seconds: float) -> int:
    """How many things have come on so far. Drawing them all for the first time would take long."""
    return int(seconds / _ENTRANCE)


def beside_the_title(canvas: Canvas) -> FRect:
    return FRect(canvas.safe.topleft, (canvas.safe.width * 0.27, 150))


def draw_scoreboard(canvas: Canvas, sight: Sight[Scores], display: DisplayState) -> None:
    scores, phase, safe = sight.board, sight.phase, canvas.safe
    hands, played = range(len(sight.seats)), scores.played
    verdict = phase.verdict if isinstance(phase, Judged) else None
    gains, grown = [0 for _hand in hands], 1.0
    if verdict and verdict.ranking:
        gains, played = [points_for(hand, verdict.ranking) for hand in hands], played + 1
        grown = 1 if display.reduced_motion else ease_out(progress(sight.now - phase.since, _GROWS))
    totals = [points + gain for points, gain in zip(scores.points, gains, strict=True)]
    pitch = min(safe.width / len(hands), 340)
    size = min(pitch, _LARGEST_ANIMAL)
    on_stage = entered(sight.now - phase.since) if isinstance(phase, Dealing) else None
    for hand, seat in enumerate(sight.seats[:on_stage]):
        share = (scores.points[hand] + gains[hand] * grown) / max(*totals, 2 * len(hands))
        height = _FOOT + 10 * round((_TALLEST - _FOOT) * share / 10)
        x = safe.centerx + (hand - (len(hands) - 1) / 2) * pitch
        pillar = box((size - 24, height), (x, safe.bottom), "midbottom")
        _draw_pillar(canvas, pillar, ANIMAL_COLOURS[seat.animal], seat.label, totals[hand])
        mood = Mood.WAITING
        if verdict and len(verdict.ranking) > 1 and hand in (*verdict.ranking[0], *verdict.losers):
            mood = Mood.FOULED if hand in verdict.losers else Mood.WINNING
        place = draw_animal(canvas, seat.animal, pillar.move(0, 8).midtop, size, mood)
        if min(totals) < totals[hand] == max(totals):
            widgets.icon(canvas, "crown", place.move(0, 6).midtop, size * 0.4)
        if gains[hand]:
            above = place.move(0, -size * 0.14).midtop
            canvas.text(f"+{gains[hand]}", above, 56, GOLD, "midbottom", outline=INK)
    if count := sight.count_of_three:
        canvas.text(str(count[0]), safe.midtop, 260, CREAM, "midtop", outline=INK)
    elif not isinstance(phase, Over) and not sight.halted:
        title = _title(played, len(scores.games), bool(verdict and not verdict.ranking))
        widgets.banner(canvas, title, safe.move(0, 60).midtop, 52, TEAL, safe.width * 0.45)


def _draw_pillar(canvas: Canvas, pillar: FRect, colour: str, name: str, points: int) -> None:
    widgets.slab(canvas, pillar, colour)
    canvas.text(str(points), pillar.move(0, 8).midtop, 80, INK, "midtop")
    room = pillar.width - 20
    canvas.text(
        canvas.shortened(name, room), pillar.move(0, -42).midbottom, 36, INK, "center", room
    )


def _title(played: int, games: int, spoilt: bool) -> str:
    if spoilt:
        return _("That one is played again")
    if played == games:
        return _("The final score")
    if played == games - 1 > 0:
        return _("Next: the last challenge!")
    return _("Next: challenge {number} of {count}").format(number=played + 1, count=games)
