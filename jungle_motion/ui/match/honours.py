"""The board beside the podium: everyone's title and wins tonight, and the evening's awards."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.palette import FADED, INK, RED
from jungle_motion.language import _
from jungle_motion.play.records.scoreboard import Score, Scoreboard
from jungle_motion.play.records.titles import Title
from jungle_motion.rules.options import MOST_HANDS

WIDTH = 560
_HEADING, _FRAME, _TALLEST, _SHORTEST, _PLAIN, _AWARD = 40, 64, 124, 72, 54, 72
_THREE_LINES = 108  # With less room, a name is left to the podium.

Award = tuple[widgets.Icon, str, str, Sequence[Animal]]


def draw_honours(
    canvas: Canvas, area: FRect, scoreboard: Scoreboard, titles: Mapping[Animal, Title]
) -> None:
    """Winners who did not play this game come below the rest, as far as there is room."""
    awards, scores = _awards(scoreboard), scoreboard.standings(MOST_HANDS)
    titled = [score for score in scores if score.latest_game == scoreboard.games]
    if not awards:  # The totem's caption takes the place of the last one.
        area = FRect(area.topleft, (area.width, area.height - canvas.top_strip.height))
    room = area.height - _FRAME - _HEADING - _AWARD * len(awards)
    others = [score for score in scores if score not in titled]
    del others[max(0, int((room - _SHORTEST * len(titled)) // _PLAIN)) :]
    pitch = min(_TALLEST, (room - _PLAIN * len(others)) / max(1, len(titled)))
    height = area.height - room + pitch * len(titled) + _PLAIN * len(others)
    inside = widgets.panel(canvas, box((area.width, height), area.center)).inflate(-8, 0)
    canvas.text(_("Wins tonight"), inside.move(0, 4).topright, 28, FADED, "topright", inside.width)
    top = inside.top + _HEADING
    for score in (*titled, *others):
        title = titles.get(score.seat.animal) if score in titled else None
        line = FRect(inside.left, top, inside.width, pitch if score in titled else _PLAIN)
        _draw_line(canvas, line, score, title)
        top = line.bottom
    for number, award in enumerate(awards):
        tile = FRect(inside.left, top + number * _AWARD + 4, inside.width, _AWARD - 4)
        if not (canvas.caption and canvas.caption.colliderect(tile)):
            _draw_award(canvas, widgets.slab(canvas, tile), award)


def _draw_line(canvas: Canvas, line: FRect, score: Score, title: Title | None) -> None:
    draw_face(canvas, score.seat.animal, (line.left + 36, line.centery), min(72, line.height - 6))
    left, has_a_name = line.left + 82, not title or line.height >= _THREE_LINES
    y = line.centery - (0 if not title else 36 if has_a_name else 16)
    canvas.text(str(score.wins), (line.right, y), 30, INK if score.wins else FADED, "midright")
    if score.wins:
        widgets.icon(canvas, "star", (line.right - 38 - 17 * len(str(score.wins)), y + 2), 36)
    room = line.right - left
    if has_a_name:
        name = canvas.shortened(score.label, room - 100)
        canvas.text(name, (left, y), SMALLEST_TEXT, INK, "midleft", room - 100)
    if title:
        y += 36 * has_a_name
        canvas.text(str(title.name), (left, y), 30, RED, "midleft", room - 90 * (not has_a_name))
        below = left, y + 34
        canvas.text(str(title.why), below, SMALLEST_TEXT, FADED, "midleft", room, heavy=False)


def _awards(scoreboard: Scoreboard) -> list[Award]:
    awards: list[Award] = []
    if scoreboard.fastest:
        seconds, score = scoreboard.fastest
        awards.append(("bolt", _("Fastest grab"), f"{1000 * seconds:.0f} ms", [score.seat.animal]))
    fouls, foulers = scoreboard.most_fouls
    if fouls:
        awards.append(("cross", _("Most fouls"), str(fouls), foulers))
    return awards


def _draw_award(canvas: Canvas, row: FRect, award: Award) -> None:
    symbol, name, figure, animals = award
    widgets.icon(canvas, symbol, (row.left + 14, row.centery), 40)
    right = canvas.text(name, (row.left + 42, row.centery), 24, FADED, "midleft", 250).right
    canvas.text(figure, (right + 12, row.centery), 28, INK, "midleft", 110)
    step = min(40, 44 / max(1, len(animals) - 1))
    for number, animal in enumerate(animals):
        draw_face(canvas, animal, (row.right - 14 - number * step, row.centery), 46)
