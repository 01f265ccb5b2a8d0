"""What is written at each seat: a name, and under it keys, a handicap, a time or a warning."""

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_face
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, ICE, INK, RED
from jungle_motion.drawing.results.words import counted_time, milliseconds, time_sum
from jungle_motion.games.cards.board import Gathering, on_last_card
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.language import _
from jungle_motion.motion.acts import Why
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.rulings import Outcome, Reason


def draw_labels(frame: Frame, taken_back: frozenset[int]) -> None:
    canvas, showing = frame.canvas, frame.board.showing
    if showing.shift:
        for hand in showing.playing:
            token = frame.layout.seats[showing.pile_of(hand)].token
            draw_face(canvas, frame.sight.seats[hand].animal, token.center, token.width)
    for hand in frame.seated:
        seat, area = frame.sight.seats[hand], frame.layout.seats[hand]
        name, line = _name(frame, hand), area.status
        size = area.name.height / 1.2
        canvas.text(name, area.name.center, size, max_width=area.name.width, outline=INK)
        size = line.height / 1.6
        if held := frame.display.offers.get(hand):
            widgets.meter(canvas, line.inflate(0, -12), held, ICE)
        elif tag := _tag(frame, hand, hand in taken_back):
            widgets.pill(canvas, tag[0], line.center, size, tag[1], max_width=line.width)
        elif keys := frame.display.key_labels.get(hand):
            _draw_fading_keys(canvas, line, keys, frame.hints(hand))
        elif seat.handicap and not frame.display.live:
            text = f"+{milliseconds(seat.handicap)}"
            widgets.pill(canvas, text, line.center, max(24, size * 0.85), ICE, symbol="clock")


def _name(frame: Frame, hand: int) -> str:
    animals = [seat.animal for seat in frame.sight.seats]
    if animals.count(animals[hand]) == 1:
        return frame.canvas.shortened(
            frame.sight.seats[hand].label, frame.layout.seats[hand].name.w
        )
    return _("Left hand") if frame.layout.seats[hand].side < 0 else _("Right hand")


def _tag(frame: Frame, hand: int, taken_back: bool) -> tuple[str, str] | None:
    """The most pressing thing to say at this seat, and its colour."""
    phase = frame.phase
    void = isinstance(phase, Gathering) and phase.reason is Reason.SIGNAL_LOST
    if hand in frame.display.missing or (void and frame.mood(hand) is Mood.ASLEEP):
        return _("No signal"), RED
    if isinstance(phase, Gathering) and phase.verdict.fooled_by == hand:
        return _("Got you!"), GOLD
    replayed = not frame.display.live
    if replayed and isinstance(phase, Gathering) and (tag := _verdict_tag(frame, phase, hand)):
        return tag
    why = next((each.why for each in frame.sight.set_aside if each.hand == hand), None)
    cheering = why is Why.NOT_NOW and not isinstance(phase, Playing)
    if why and not cheering:
        return str(why.called), EMBER
    if any(feint.hand == hand and frame.now >= feint.back_at for feint in frame.sight.feints):
        return _("Feint!"), ICE
    if hand in frame.display.gently:
        return _("Gently!"), EMBER
    if taken_back:
        return _("Put back"), CREAM
    if isinstance(phase, Playing) and phase.nudge and hand == frame.board.turn:
        button = frame.sight.seats[hand].device.buttons.flip
        prompt = _("Press {button}!").format(button=_(button))
        return (prompt if button and _fits(frame, hand, prompt) else _("Your turn!")), GOLD
    if hand in frame.display.doubted:
        return _("Late in duels"), RED
    if hand in frame.display.poor_links:
        return _("Weak Wi-Fi"), EMBER
    if hand in on_last_card(frame.sight):
        return _("Last card!"), EMBER
    return (str(why.called), CREAM) if why else None


def _verdict_tag(frame: Frame, phase: Gathering, hand: int) -> tuple[str, str] | None:
    """The hand's time."""
    verdict = phase.verdict
    for entry in verdict.entries:
        if entry.hand == hand:
            if verdict.outcome is Outcome.FOUL:  # A handicap plays no part in a foul.
                return milliseconds(entry.reaction), RED if hand == verdict.hand else CREAM
            text = time_sum(entry)
            if not _fits(frame, hand, text):
                text = milliseconds(counted_time(entry))
            if verdict.reason is Reason.HANDS and hand in verdict.losers:
                return text, RED
            return text, GOLD if verdict.outcome is Outcome.WIN and hand == verdict.hand else CREAM
    return None


def _fits(frame: Frame, hand: int, tag: str) -> bool:
    room = frame.layout.seats[hand].status.width
    return frame.canvas.text_width(tag, SMALLEST_TEXT) + SMALLEST_TEXT <= room


def _draw_fading_keys(canvas: Canvas, line: FRect, keys: tuple[str, str], opacity: float) -> None:
    if opacity == 1:
        _draw_keys(canvas, line, keys)
    elif opacity:
        room = canvas.pixels(line.inflate(8, 8)).clip(canvas.surface.get_rect())
        ground = canvas.surface.subsurface(room).copy()
        _draw_keys(canvas, line, keys)
        ground.set_alpha(round(255 * (1 - opacity)))
        canvas.surface.blit(ground, room)


def _draw_keys(canvas: Canvas, line: FRect, keys: tuple[str, str]) -> None:
    """Flip, then grab. Long names do without their icons, and the longest are cut short."""
    (x, y), cap, letters = line.center, line.height * 0.95, max(map(len, keys))
    while sum(widgets.key_width(canvas, key[:letters], cap) for key in keys) > line.width:
        letters -= 1
    caps = [widgets.key_width(canvas, key[:letters], cap) for key in keys]
    icon = cap * 0.85 if line.width - sum(caps) >= cap * 1.75 else 0
    left = x - sum(caps) / 2 - icon
    symbols: tuple[widgets.Icon, ...] = "flip", "grab"
    for key, symbol in zip(keys, symbols, strict=True):
        if icon:
            widgets.icon(canvas, symbol, (left + icon / 2, y), icon)
        left = widgets.key_cap(canvas, key[:letters], (left + icon, y), cap, "midleft").right
