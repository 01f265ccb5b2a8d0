"""The two teams' names, colours and emblems."""

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import Point
from jungle_motion.language import N_, Phrase, _
from jungle_motion.referee.sight import AnySight
from jungle_motion.rules.table import Ranking

TEAM_COLOURS = "#b5561a", "#3d5aa8"
_NAMES = N_("Suns"), N_("Moons")


def team_of(sight: AnySight, hand: int) -> int | None:
    """None unless different players share a side. Two hands of one player are no team."""
    sides = sight.board.sides
    teams = sides and len({seat.animal for seat in sight.seats}) == len(sight.seats)
    return sides[hand] % len(_NAMES) if teams else None


def winning_team(sight: AnySight, ranking: Ranking) -> int | None:
    teams = {team_of(sight, hand) for hand in ranking[0]}
    return teams.pop() if len(teams) == 1 else None


def team_name(team: int) -> str:
    return _(_NAMES[team])


def team_wins(team: int) -> Phrase:
    return Phrase("The {team} win!", team=Phrase(_NAMES[team]))


def draw_team(canvas: Canvas, corner: Point, team: int) -> None:
    colour = TEAM_COLOURS[team]
    widgets.pill(canvas, team_name(team), corner, 30, colour, "bottomleft", symbol=f"team-{team}")
