"""What is written at each seat: a name or keys, a handicap, a time, a word of warning."""

from jungle_motion.language import _
from jungle_motion.referee.sight import Gathering, Playing
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_face
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.easing import Point
from jungle_motion.ui.palette import CREAM, EMBER, GOLD, ICE, INK, RED
from jungle_motion.ui.table.areas import SeatArea
from jungle_motion.ui.table.frame import Frame, cards_fly_at
from jungle_motion.ui.table.words import milliseconds


def draw_labels(frame: Frame, taken_back: frozenset[int]) -> None:
    canvas, showing = frame.canvas, frame.board.showing
    if showing.shift:
        for hand in showing.playing:
            token = frame.layout.seats[showing.pile_of(hand)].token
            draw_face(canvas, frame.sight.seats[hand].animal, token.center, token.width)
    for hand, (seat, area) in enumerate(zip(frame.sight.seats, frame.layout.seats, strict=True)):
        x, y = area.plate_top
        if tag := _tag(frame, hand, hand in taken_back):
            (text, colour), room = tag, area.column.width
            y = widgets.pill(canvas, text, (x, y), 28 * area.unit, colour, "midbottom", room).top
        elif seat.handicap:
            text, size = f"+{milliseconds(seat.handicap)}", max(24, 22 * area.unit)
            y = widgets.pill(canvas, text, (x, y), size, ICE, "midbottom", symbol="clock").top
        if not _draw_reaction(frame, hand):
            if keys := frame.display.key_labels.get(hand):
                _draw_keys(canvas, area, keys, spare=(x, y))
            else:
                size, room = 30 * area.unit, area.column.width - 8
                canvas.text(seat.animal.label, area.name_line, size, max_width=room, outline=INK)


def _tag(frame: Frame, hand: int, taken_back: bool) -> tuple[str, str] | None:
    phase = frame.phase
    void = isinstance(phase, Gathering) and phase.reason is Reason.SIGNAL_LOST
    if hand in frame.display.missing or (void and frame.mood(hand) is Mood.ASLEEP):
        return _("No signal"), RED
    if gain := _gain(frame, hand):
        return _("+{cards} cards").format(cards=gain) if gain > 1 else _("+1 card"), RED
    if hand in frame.display.gently:
        return _("Gently!"), EMBER
    if taken_back:
        return _("Put back"), CREAM
    if isinstance(phase, Playing) and phase.nudge and hand == frame.board.turn:
        return _("Your turn!"), GOLD
    return None


def _gain(frame: Frame, hand: int) -> int:
    phase = frame.phase
    if not isinstance(phase, Gathering) or frame.now < cards_fly_at(phase) - 0.3:
        return 0
    return sum(cards for _source, target, cards in phase.transfers if target == hand)


def _draw_reaction(frame: Frame, hand: int) -> bool:
    """Returns whether this hand has a time to show."""
    if not isinstance(frame.phase, Gathering):
        return False
    verdict, area = frame.phase.verdict, frame.layout.seats[hand]
    entry = next((entry for entry in verdict.entries if entry.hand == hand), None)
    if entry:
        colours = {Outcome.WIN: GOLD, Outcome.FOUL: RED} if hand == verdict.hand else {}
        colour, time = colours.get(verdict.outcome, CREAM), milliseconds(entry.reaction)
        size, where = 32 * area.unit, area.name_line
        widgets.pill(frame.canvas, time, where, size, colour, max_width=area.column.width)
    return entry is not None


def _draw_keys(canvas: Canvas, area: SeatArea, keys: tuple[str, str], spare: Point) -> None:
    """Flip, then grab. Long names do without their icons, or else flip stands on `spare`."""
    (x, y), cap = area.name_line, 42 * area.unit
    caps = [widgets.key_width(canvas, key, cap) for key in keys]
    room = area.column.width - sum(caps) - 2
    icon = 0 if 0 <= room < cap * 1.7 else cap * 0.85
    widths = [width + icon for width in caps]
    if room >= 0:
        spots = (x - widths[1] / 2 - 1, y), (x + widths[0] / 2 + 1, y)
    else:
        spots = (x, spare[1] - cap / 2), (x, y)
    symbols: tuple[widgets.Icon, ...] = "flip", "grab"
    for key, symbol, width, (across, down) in zip(keys, symbols, widths, spots, strict=True):
        if icon:
            widgets.icon(canvas, symbol, (across - (width - icon) / 2, down), icon)
        widgets.key_cap(canvas, key, (across + width / 2, down), cap, "midright")
