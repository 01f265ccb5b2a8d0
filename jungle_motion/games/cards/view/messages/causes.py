"""Why a grab was a foul, shown on the cards where they lie."""

from typing import NamedTuple

from jungle_motion.drawing import widgets
from jungle_motion.drawing.palette import CREAM, GOLD, ICE, RED
from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.language import _
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome, Reason

_IN_THE_WAY = {
    Reason.FROZEN: Special.FREEZE,
    Reason.COLOURS_COUNT: Special.COLOUR,
    Reason.PASSED: Special.PASS,
    Reason.GRABBED_ON_HANDS: Special.HANDS,
}


class Tag(NamedTuple):
    text: str
    colour: str
    symbol: str | None = None


def duellists(board: CardBoard, phase: Gathering) -> list[int]:
    """Whose duel it was, if the foul was to butt in on it."""
    butted_in = phase.reason in (Reason.NOT_YOUR_MATCH, Reason.WRONG_HAND)
    return sorted(board.showing.may_grab) if butted_in else []


def spent_piles(board: CardBoard, phase: Gathering) -> list[int]:
    """The special cards that may have drawn a grab for nothing, though they no longer counted."""
    calling = Special.IN, Special.HANDS, Special.COLOUR
    spent = [pile for pile in sorted(board.spent) if board.showing.tops[pile] in calling]
    return spent if phase.reason is Reason.NO_MATCH else []


def tags(board: CardBoard, phase: Gathering) -> dict[int, Tag]:
    """By pile."""
    showing, reason = board.showing, phase.reason
    if phase.verdict.outcome is not Outcome.FOUL or reason is Reason.LOOK_ALIKE:
        return {}
    words = {
        Reason.CANCELLED: _("Duel over"),
        Reason.FROZEN: _("Frozen!"),
        Reason.COLOURS_COUNT: _("Not one colour"),
        Reason.OWN_HANDS: _("Same side"),
        Reason.PASSED: _("Passed on"),
    }
    found = dict.fromkeys(phase.evidence, Tag(words.get(reason, _("No match!")), RED, "cross"))
    if reason is Reason.BUBBLE:
        found = dict.fromkeys(phase.evidence[1:], Tag(_("Not popped"), ICE, "clock"))
    if special := _IN_THE_WAY.get(reason):
        found |= dict.fromkeys(showing.holders(special), Tag(_("This counts!"), GOLD))
    found |= dict.fromkeys(spent_piles(board, phase), Tag(_("Used up"), CREAM, "cross"))
    duel = Tag(_("Their duel"), GOLD, "grab")
    found |= {showing.pile_of(hand): duel for hand in duellists(board, phase)}
    return {pile: tag for pile, tag in found.items() if board.up[pile]}


def draw_tags(frame: Frame) -> None:
    """Each lies across the foot of its card."""
    phase = frame.phase
    if not isinstance(phase, Gathering) or frame.now >= phase.cards_fly_at:
        return
    canvas = frame.canvas
    for pile, tag in tags(frame.board, phase).items():
        card = frame.layout.seats[pile].card
        size, room = max(26, card.width * 0.125), card.width + 20
        symbol = tag.symbol if canvas.text_width(tag.text, size) + 2.2 * size <= room else None
        foot = card.centerx, min(card.bottom + size * 0.55, canvas.safe.bottom)
        for mark in canvas.marks:  # The tag lies on the border, and leaves the symbol in sight.
            if not mark.text and mark.rect.collidepoint(card.center):
                mark.rect.height = foot[1] - size * 1.6 - mark.rect.top
        widgets.pill(canvas, tag.text, foot, size, tag.colour, "midbottom", room, symbol)
