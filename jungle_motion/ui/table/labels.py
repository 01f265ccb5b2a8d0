"""What is written at each seat: a name or keys, a handicap, a time, a word of warning."""

from jungle_motion.language import _
from jungle_motion.referee.sight import Gathering, Playing
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_face
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.easing import Point
from jungle_motion.ui.palette import CREAM, EMBER, GOLD, ICE, INK, RED
from jungle_motion.ui.table.places import Place
from jungle_motion.ui.table.shot import Shot, take_off
from jungle_motion.ui.table.words import milliseconds


def draw_labels(shot: Shot, taken_back: frozenset[int]) -> None:
    canvas, showing = shot.canvas, shot.board.showing
    if showing.shift:
        for hand in showing.playing:
            token = shot.layout.places[showing.pile_of(hand)].token
            draw_face(canvas, shot.sight.seats[hand].animal, token.center, token.width)
    for hand, (seat, place) in enumerate(zip(shot.sight.seats, shot.layout.places, strict=True)):
        x, y = place.lap
        if tag := _tag(shot, hand, hand in taken_back):
            (text, colour), room = tag, place.perch.width
            y = widgets.pill(canvas, text, (x, y), 28 * place.unit, colour, "midbottom", room).top
        elif seat.handicap:
            text, size = f"+{milliseconds(seat.handicap)}", max(24, 22 * place.unit)
            y = widgets.pill(canvas, text, (x, y), size, ICE, "midbottom", symbol="clock").top
        if not _draw_reaction(shot, hand):
            if keys := shot.extras.key_labels.get(hand):
                _draw_keys(canvas, place, keys, spare=(x, y))
            else:
                size, room = 30 * place.unit, place.perch.width - 8
                canvas.text(seat.animal.label, place.footing, size, max_width=room, outline=INK)


def _tag(shot: Shot, hand: int, taken_back: bool) -> tuple[str, str] | None:
    phase = shot.phase
    void = isinstance(phase, Gathering) and phase.reason is Reason.SIGNAL_LOST
    if hand in shot.extras.missing or (void and shot.mood(hand) is Mood.ASLEEP):
        return _("No signal"), RED
    if gain := _gain(shot, hand):
        return _("+{cards} cards").format(cards=gain) if gain > 1 else _("+1 card"), RED
    if hand in shot.extras.gently:
        return _("Gently!"), EMBER
    if taken_back:
        return _("Put back"), CREAM
    if isinstance(phase, Playing) and phase.nudge and hand == shot.board.turn:
        return _("Your turn!"), GOLD
    return None


def _gain(shot: Shot, hand: int) -> int:
    phase = shot.phase
    if not isinstance(phase, Gathering) or shot.now < take_off(phase) - 0.3:
        return 0
    return sum(cards for _source, target, cards in phase.transfers if target == hand)


def _draw_reaction(shot: Shot, hand: int) -> bool:
    """Returns whether this hand has a time to show."""
    if not isinstance(shot.phase, Gathering):
        return False
    verdict, place = shot.phase.verdict, shot.layout.places[hand]
    entry = next((entry for entry in verdict.entries if entry.hand == hand), None)
    if entry:
        colours = {Outcome.WIN: GOLD, Outcome.FOUL: RED} if hand == verdict.hand else {}
        colour, time = colours.get(verdict.outcome, CREAM), milliseconds(entry.reaction)
        size, where = 32 * place.unit, place.footing
        widgets.pill(shot.canvas, time, where, size, colour, max_width=place.perch.width)
    return entry is not None


def _draw_keys(canvas: Canvas, place: Place, keys: tuple[str, str], spare: Point) -> None:
    """Flip, then grab. Long names do without their icons, or else flip stands on `spare`."""
    (x, y), cap = place.footing, 42 * place.unit
    caps = [widgets.key_width(canvas, key, cap) for key in keys]
    room = place.perch.width - sum(caps) - 2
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
