"""What a mode gives each seat: its team's emblem, hearts, a bubble and a head start."""

from jungle_motion.drawing import widgets
from jungle_motion.drawing.palette import CREAM, GOLD, INK
from jungle_motion.drawing.results.teams import team_of
from jungle_motion.games.cards.board import CardBoard
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.pieces.bubbles import bubble_sprite
from jungle_motion.language import _, ngettext
from jungle_motion.referee.sight import Dealing, Playing

_OPENING = 15.0  # seconds


def draw_badges(frame: Frame, board: CardBoard) -> None:
    """They stand in a pile beside the animal, on the side away from its card."""
    pardons, bubbles = frame.board.showing.pardons, frame.board.showing.bubbles
    for hand in frame.seated:
        area, team = frame.layout.seats[hand], team_of(frame.sight, hand)
        badges = [] if team is None else [f"team-{team}"]
        badges += ["heart"] * (pardons[hand] if pardons else 0)
        size = min(96, max(58, area.animal.width * 0.34))
        x = area.animal.centerx + area.side * area.animal.width * (0.6 if area.stacked else 0.44)
        for number, badge in enumerate(badges):
            widgets.icon(
                frame.canvas, badge, (x, area.plate.top - size * (0.4 + 0.7 * number)), size
            )
        if bubbles and bubbles[hand] and hand not in frame.board.showing.bubbles_used:
            spot = x, area.plate.top - size * (0.5 + 0.7 * len(badges))
            frame.canvas.blit(bubble_sprite(frame.canvas, size * 0.9), spot)
        is_opening = frame.now <= _OPENING and isinstance(frame.phase, Dealing | Playing)
        fewer = max(board.dealt) - board.dealt[hand] if board.has_head_starts else 0
        if fewer and is_opening and board.draw[hand] == board.dealt[hand] and not board.up[hand]:
            _draw_head_start(frame, hand, fewer)


def _draw_head_start(frame: Frame, hand: int, fewer: int) -> None:
    """On the mat, until the first card covers it."""
    canvas, mat = frame.canvas, frame.layout.seats[hand].card
    x, y, room = mat.centerx, mat.centery, mat.width - 16
    canvas.text(_("Head start"), (x, y - mat.height * 0.3), 36, CREAM, max_width=room)
    canvas.text(f"−{fewer}", (x, y), mat.height * 0.36, GOLD, outline=INK)
    canvas.text(ngettext("card", "cards", fewer), (x, y + mat.height * 0.3), 36, CREAM)
