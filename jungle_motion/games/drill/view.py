"""A drill in play: two large cards, the score, and how much of the minute is left."""

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_totem
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.cards.faces import card_back, card_face
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import BARK, CREAM, EMBER, GOLD, LEAF, RED
from jungle_motion.drawing.results.words import milliseconds, offer_words, reason_words
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.games.drill.ledger import PLAYER, DrillBoard, DrillLedger, points
from jungle_motion.language import _
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.sight import Dealing, Hidden, Judged, Playing, Racing, Sight
from jungle_motion.rules.rulings import Outcome, Reason

DrillSight = Sight[DrillBoard]
_CARD, _APART = 470, 150
_MISSED = 0.9  # A missed match is mentioned for this many seconds.


class DrillView(View):
    def tension(self, sight: DrillSight) -> float:
        return 0.9 * sight.board.progress

    def draw(self, canvas: Canvas, sight: DrillSight, display: DisplayState) -> None:
        safe, phase, verdict = canvas.safe, sight.phase, sight.board.verdict
        if isinstance(phase, Judged) and phase.verdict.outcome is not Outcome.CARDS:
            verdict = phase.verdict
        draw_backdrop(canvas)
        bar = box((min(safe.width, 1500), 110), safe.midtop, "midtop")
        _draw_score(canvas, bar, sight.board, display.best)
        _draw_cards(canvas, (safe.centerx, safe.top + 410), sight, verdict)
        _draw_player(canvas, (safe.centerx - 470, safe.bottom + 10), sight, display, verdict)
        if said := _message(sight, display, verdict):
            spot = safe.centerx - 300, safe.bottom - 130
            widgets.pill(canvas, said[0], spot, 60, said[1], "midleft", safe.right - spot[0])

    def prepare(self, canvas: Canvas, sight: DrillSight, ledger: DrillLedger) -> None:
        for pair in () if sight.board.is_open else ledger.pairs[ledger.shown :][:1]:
            for card in pair:
                card_face(card, canvas.px(_CARD))


def _draw_score(canvas: Canvas, area: FRect, board: DrillBoard, best: int) -> None:
    colour = GOLD if board.score > best > 0 else CREAM
    widgets.pill(canvas, str(board.score), area.midleft, 66, colour, "midleft", symbol="star")
    if best:
        text = _("Best: {best}").format(best=best)
        widgets.pill(canvas, text, area.midright, 36, BARK, "midright", 290)
    bar = box((area.width - 700, 40), area.move(10, 0).center)
    widgets.meter(canvas, bar, 1 - board.progress, LEAF if board.progress < 0.8 else EMBER)
    widgets.icon(canvas, "clock", bar.midleft, 80)


def _draw_cards(canvas: Canvas, middle: Point, sight: DrillSight, verdict: Verdict | None) -> None:
    size, pair = canvas.px(_CARD), sight.board.pair
    mat = {Outcome.WIN: GOLD, Outcome.FOUL: RED}.get(verdict.outcome, BARK) if verdict else BARK
    for own, side in enumerate((-1, 1)):
        spot = middle[0] + side * (_CARD + _APART) / 2, middle[1]
        widgets.slab(canvas, box((_CARD + 40, _CARD + 46), spot).move(0, 3), mat)
        if not pair or isinstance(sight.phase, Hidden):
            canvas.blit(card_back(size), spot)
        elif verdict and verdict.reason is Reason.LOOK_ALIKE:
            canvas.card(lit_difference(pair[own], pair[1 - own], size), spot)
        else:
            canvas.card(card_face(pair[own], size), spot)
    if mat == BARK:
        draw_totem(canvas, middle, 230, "center")
    else:
        widgets.icon(canvas, "tick" if mat == GOLD else "cross", middle, 110)


def _draw_player(
    canvas: Canvas, foot: Point, sight: DrillSight, display: DisplayState, verdict: Verdict | None
) -> None:
    seat, mood = sight.seats[PLAYER], Mood.ASLEEP if display.missing else Mood.WAITING
    if verdict:
        mood = {Outcome.WIN: Mood.WINNING, Outcome.FOUL: Mood.FOULED}.get(verdict.outcome, mood)
    elif isinstance(sight.phase, Racing):
        mood = Mood.WAVING
    draw_animal(canvas, seat.animal, foot, 300, mood)
    if seat.threshold:
        level = 0.6 * display.motion.get(PLAYER, 0) / seat.threshold
        widgets.meter(canvas, box((240, 22), (foot[0], foot[1] - 24)), level, notch=0.6)


def _message(
    sight: DrillSight, display: DisplayState, verdict: Verdict | None
) -> tuple[str, str] | None:
    phase = sight.phase
    if display.caption:
        return display.caption.partition("\n")[0], CREAM
    if isinstance(phase, Dealing):
        return _("Get ready!"), CREAM
    if isinstance(phase, Hidden):
        return (f"{count[0]}…", CREAM) if (count := sight.count_of_three) else None
    if isinstance(phase, Playing) and phase.pausing:
        return _("Pausing…"), CREAM
    if verdict and verdict.outcome is Outcome.WIN:
        return f"+{points(verdict)}   {milliseconds(verdict.entries[0].reaction)}", GOLD
    if verdict:
        title, lost = reason_words(sight.seats, verdict.reason).title, -points(verdict)
        return (f"−{lost}   {title}", RED) if lost else (title, CREAM)
    if sight.board.missed and isinstance(phase, Playing) and sight.now < phase.since + _MISSED:
        return _("You missed a match"), EMBER
    if sight.set_aside:
        return str(sight.set_aside[0].why.called), EMBER
    if PLAYER in display.offers:
        return offer_words(sight.seats[PLAYER]).title, CREAM
    return (_("Hold still"), CREAM) if PLAYER in sight.resting else None
