"""The queue for a seat, as a ticket for each who waits."""

from collections.abc import Mapping
from math import ceil

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.palette import CREAM, FADED, GOLD, INK, PARCHMENT, TEAL
from jungle_motion.language import _
from jungle_motion.play.dealer import Aftermath
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.rotation import missing_their_turn

_TICKET, _WIDEST, _ACROSS, _GAP, _HEADING = 44, 340, 4, 6, 32

Figures = Mapping[Player, str]  # They go after the names.
Faces = Mapping[Player, Animal]


def draw_lobby_queue(canvas: Canvas, area: FRect, party: Party) -> None:
    left = canvas.text(_("Queue"), area.midleft, 28, CREAM, "midleft").right + 12
    _draw_tickets(canvas, FRect(left, area.top, area.right - left, area.height), party, {}, {})


def _draw_tickets(
    canvas: Canvas, area: FRect, party: Party, figures: Figures, faces: Faces
) -> None:
    """In one row or two."""
    rows = ceil(len(party.queue) / _ACROSS)
    across = min(_ACROSS, len(party.queue))
    width = min(_WIDEST, (area.width + _GAP) / max(1, across))
    grid = box((across * width - _GAP, rows * _TICKET), area.center)
    for number, player in enumerate(party.queue):
        row, column = divmod(number, _ACROSS)
        ticket = FRect(grid.left + column * width, grid.top + row * _TICKET, width - _GAP, _TICKET)
        _draw_ticket(canvas, ticket, party, player, figures.get(player, ""), faces.get(player))


def queue_height(party: Party) -> float:
    """Of `draw_queue`. It is 0 if nobody waits."""
    return _HEADING + 24 + _TICKET * ceil(len(party.queue) / _ACROSS) if party.queue else 0


def draw_queue(
    canvas: Canvas, rect: FRect, party: Party, heading: str, figures: Figures, faces: Faces
) -> None:
    inside = widgets.slab(canvas, rect, TEAL)
    if asleep := missing_their_turn(party):
        names = ", ".join(canvas.shortened(player.label, inside.width / 6) for player in asleep)
        heading = _("{names}: reconnect, and you play next").format(names=names)
    canvas.text(heading, inside.midtop, SMALLEST_TEXT, GOLD, "midtop", inside.width)
    below = FRect(inside.left, inside.top + _HEADING, inside.width, inside.height - _HEADING)
    _draw_tickets(canvas, below, party, figures, faces)


def draw_changeover(canvas: Canvas, rect: FRect, party: Party, aftermath: Aftermath) -> None:
    """For the podium: who sits down, who waits, and what each has won by backing."""
    figures = {player: _fan_points(player, aftermath) for player in party.arrivals}
    seated = [swap.sits_down for swap in aftermath.swaps if swap.sits_down in party.players]
    if seated:
        side = FRect(rect.topleft, (min(_WIDEST, rect.width / 5), rect.height))
        inside = widgets.slab(canvas, side, TEAL)
        canvas.text(_("Next to play"), inside.midtop, SMALLEST_TEXT, GOLD, "midtop", inside.width)
        top = (inside.top + _HEADING + inside.bottom - _TICKET * len(seated)) / 2
        for number, player in enumerate(seated):
            ticket = FRect(inside.left, top + number * _TICKET, inside.width, _TICKET)
            _draw_ticket(canvas, ticket, party, player, figures[player], player.animal)
        rect = FRect(side.right + _GAP, rect.top, rect.width - side.width - _GAP, rect.height)
    has_points = any(figures.values())
    heading = _("The queue, with points for backing winners") if has_points else _("The queue")
    draw_queue(canvas, rect, party, heading, figures, aftermath.played_as)


def changeover_height(party: Party, aftermath: Aftermath) -> float:
    for_the_swaps = _HEADING + 24 + _TICKET * len(aftermath.swaps)
    return max(queue_height(party), for_the_swaps) if party.queue else 0


def _fan_points(player: Player, aftermath: Aftermath) -> str:
    """A plus marks those who have just won some."""
    won = aftermath.winnings.get(player, 0)
    before = player.fan_points - won
    return f"{before or ''}+{won}" if won else str(before or "")


def _draw_ticket(
    canvas: Canvas, rect: FRect, party: Party, player: Player, figure: str, face: Animal | None
) -> None:
    is_here, y = party.is_present(player), rect.centery - 2
    widgets.board(canvas, rect, GOLD if "+" in figure else CREAM if is_here else PARCHMENT)
    left, right = rect.left + 14, rect.right - 12
    if place := party.place_of(player):
        left = canvas.text(str(place), (left, y), 30, TEAL, "midleft").right + 8
    if face:
        left = draw_face(canvas, face, (left + 16, y), 38).right + 4
    if figure:
        right = canvas.text(figure, (right, y), SMALLEST_TEXT, TEAL, "midright").left - 4
    if not is_here or player is party.host:
        right = widgets.icon(canvas, "hat" if is_here else "unplugged", (right - 14, y), 32).left
    name = canvas.shortened(player.label, right - left)
    canvas.text(name, (left, y), SMALLEST_TEXT, INK if is_here else FADED, "midleft")
