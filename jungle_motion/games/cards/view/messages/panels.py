"""What comes up over the table once the cards no longer count: why, how close, and what now."""

from collections.abc import Iterator

from pygame import FRect, Surface

from jungle_motion.button_names import players_flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import (
    Mood,
    animal_sprite,
    draw_animal,
    draw_face,
    face_sprite,
    totem_sprite,
)
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.easing import Point, between, ease_out
from jungle_motion.drawing.palette import INK, RED, TEAL
from jungle_motion.drawing.results.slow_motion import (
    WIDTH,
    draw_slow_motion,
    slow_motion_height,
    slow_motion_sprites,
)
from jungle_motion.drawing.results.words import milliseconds
from jungle_motion.games.cards.board import Choosing, Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.messages.choice import draw_choice
from jungle_motion.games.cards.view.messages.message_bar import TOKEN
from jungle_motion.games.cards.view.messages.words import verdict_words
from jungle_motion.games.cards.view.pieces.bubbles import bubble_sprite
from jungle_motion.games.cards.view.pieces.piles import face
from jungle_motion.language import _
from jungle_motion.referee.sight import Replaying
from jungle_motion.rules.cards import Card, Special
from jungle_motion.rules.rulings import Outcome, Reason

_FIRST_LOOK = {Outcome.FOUL: 0.5, Outcome.VOID: 0.2, Outcome.CARDS: 0.45}
_IN_THE_WAY = {
    Reason.FROZEN: Special.FREEZE,
    Reason.COLOURS_COUNT: Special.COLOUR,
    Reason.PASSED: Special.PASS,
}
_CULPRIT = 280
_OWNER = 64  # The face under a card that says whose it is.
_EXPLANATION_HEIGHT = 690
_RISE = 0.14
_DARKNESS = 0.6
_EVIDENCE_CARD = 340  # The side of a card that is held up to explain a verdict.
_EVIDENCE_BUBBLE = 460


def draw_panel(frame: Frame) -> bool:
    """Returns whether there is one now."""
    phase = frame.phase
    if isinstance(phase, Choosing):
        draw_choice(frame, phase, _raise(frame, phase.since, 520))
        return True
    if not isinstance(phase, Gathering) or phase.verdict.outcome is Outcome.WIN:
        return False
    opens = phase.since + _FIRST_LOOK[phase.verdict.outcome]
    closes = phase.cards_fly_at if phase.transfers else phase.until
    if not opens <= frame.now < closes:
        return False
    _draw_explanation(frame, phase, _raise(frame, opens, _EXPLANATION_HEIGHT))
    return True


def draw_replay(frame: Frame, phase: Replaying) -> None:
    """It takes the place of the table, whose cards have already flown."""
    canvas, seats = frame.canvas, frame.sight.seats
    widgets.veil(canvas, _DARKNESS)
    area = box((WIDTH, slow_motion_height(phase.verdict)), canvas.safe.move(0, -14).center)
    played = frame.moved(phase.since, phase.until - phase.since)
    draw_slow_motion(canvas, area, seats, phase.verdict, played, _("Photo finish!"))
    if frame.display.live and any(not seat.bot for seat in seats):
        skip = _("To skip, press {button}").format(button=players_flip_buttons(seats))
        widgets.pill(canvas, skip, canvas.safe.midbottom, 32, anchor="midbottom")


def panel_sprites(frame: Frame, phase: Gathering) -> Iterator[object]:
    """What this verdict's panel will need, one piece at a time."""
    canvas, seats, verdict = frame.canvas, frame.sight.seats, phase.verdict
    if verdict.photo_finish:
        yield from slow_motion_sprites(canvas, seats, verdict)
    elif verdict.outcome is not Outcome.WIN:
        tops = (frame.board.showing.tops[pile] for pile in phase.evidence[:2])
        yield from (face(top, canvas.px(_EVIDENCE_CARD), False) for top in tops if top)
        for card, pile in evidence_cards(frame, phase):
            yield card
            if pile is not None:
                yield face_sprite(seats[pile].animal, canvas.px(_OWNER))
        if verdict.reason is Reason.BUBBLE:
            yield bubble_sprite(canvas, _EVIDENCE_BUBBLE)
        yield widgets.panel_sprite(canvas, (WIDTH, _EXPLANATION_HEIGHT))
        if verdict.hand is not None:
            yield animal_sprite(seats[verdict.hand].animal, Mood.FOULED, canvas.px(_CULPRIT))


def evidence_cards(frame: Frame, phase: Gathering) -> Iterator[tuple[Surface, int | None]]:
    """The cards that explain a verdict, each with the pile that it lies on."""
    size, tops = frame.canvas.px(_EVIDENCE_CARD), frame.board.showing.tops
    piles = phase.evidence[:2]
    if phase.reason is Reason.WRONG_HAND and phase.verdict.hand is not None:
        showing = frame.board.showing
        partners = (hand for hand in showing.may_grab if showing.partners(phase.verdict.hand, hand))
        piles += tuple(map(showing.pile_of, sorted(partners)[:1]))
    cards: list[tuple[Card, int | None]] = [
        (top, pile) for pile in piles if (top := tops[pile]) is not None
    ]
    if phase.reason is Reason.GRABBED_ON_HANDS:
        cards = [(Special.HANDS, None)]
    for number, (card, pile) in enumerate(cards):
        if phase.reason is Reason.LOOK_ALIKE:
            yield lit_difference(card, cards[1 - number][0], size), pile
        else:
            yield face(card, size, phase.reason is Reason.CANCELLED), pile


def _raise(frame: Frame, since: float, height: float) -> FRect:
    """Dims the table, and returns where the panel stands."""
    risen = ease_out(frame.moved(since, _RISE))
    widgets.veil(frame.canvas, _DARKNESS * round(0.25 + 0.75 * risen, 1))
    x, y = frame.layout.arena.center
    return box((WIDTH, height), (x, y + 30 * (1 - risen)))


def _draw_explanation(frame: Frame, phase: Gathering, area: FRect) -> None:
    canvas, seats, verdict = frame.canvas, frame.sight.seats, phase.verdict
    words, fouled = verdict_words(seats, phase), verdict.outcome is Outcome.FOUL
    inside = widgets.panel(canvas, area)
    widgets.banner(canvas, words.title, (area.centerx, area.top + 20), 60, RED if fouled else TEAL)
    shown = list(evidence_cards(frame, phase))
    y = area.top + (270 if shown else 290)
    widths = [290.0] * (verdict.hand is not None) + [_EVIDENCE_CARD + 90.0] * max(1, len(shown))
    left = area.centerx - sum(widths) / 2
    spots = [(left + sum(widths[:n]) + width / 2, y) for n, width in enumerate(widths)]
    if verdict.hand is not None:
        moods = {Reason.LAST_OUT: Mood.WINNING, Reason.SIGNAL_LOST: Mood.ASLEEP}
        mood, (x, _y) = moods.get(verdict.reason, Mood.FOULED), spots.pop(0)
        draw_animal(canvas, seats[verdict.hand].animal, (x, y + 140), _CULPRIT, mood)
        if fouled and verdict.entries:
            reaction = milliseconds(verdict.entries[0].reaction)
            widgets.pill(canvas, reaction, (x, y + 168), 30, symbol="clock")
    for (sprite, pile), spot in zip(shown, spots, strict=False):
        if verdict.reason is Reason.BUBBLE and pile != phase.evidence[0]:
            canvas.blit(bubble_sprite(canvas, _EVIDENCE_BUBBLE), spot)
        rect = canvas.card(sprite, spot)
        if pile is not None:
            draw_face(canvas, seats[pile].animal, (rect.centerx, rect.bottom + 36), _OWNER)
    if not shown:
        _draw_emblem(canvas, verdict.reason, spots[0])
    elif len(shown) == 2 and verdict.reason is not Reason.BUBBLE:
        _draw_objection(canvas, verdict.reason, between(spots[0], spots[1], 0.5))
    last = inside.bottom - (86 if fouled else 70)
    canvas.text(words.detail, (area.centerx, last - 6), 44, INK, max_width=inside.width - 30)
    if fouled and verdict.hand is not None and not verdict.losers:
        spared = _("Forgiven: {name} loses only a heart").format(name=seats[verdict.hand].label)
        line = canvas.text(
            spared, (area.centerx + 30, last + 48), 34, TEAL, max_width=inside.w - 90
        )
        widgets.icon(canvas, "heart", line.move(-36, 0).midleft, 52)
    elif fouled and verdict.hand is not None:
        cost = _cost_of_the_foul(phase).format(name=seats[verdict.hand].label)
        canvas.text(cost, (area.centerx, last + 48), 34, RED, max_width=inside.width - 30)


def _cost_of_the_foul(phase: Gathering) -> str:
    if phase.reason is Reason.BUBBLE:
        return _("{name} loses the duel")
    left = [hand for hand, cards in enumerate(phase.after.up) if cards]
    if any(phase.after.draw[hand] for hand in left):
        return _("Another foul: {name} has a time out")
    if left:
        return _("Foul by {name}, but a last card must be won")
    return _("Foul: {name} takes every card")


def _draw_objection(canvas: Canvas, reason: Reason, position: Point) -> None:
    """Between two cards: what keeps them from being this hand's duel."""
    if special := _IN_THE_WAY.get(reason):
        canvas.blit(face(special, canvas.px(TOKEN), False), position)
    else:
        widgets.icon(canvas, "right" if reason is Reason.WRONG_HAND else "cross", position, 72)


def _draw_emblem(canvas: Canvas, reason: Reason, position: Point) -> None:
    """For a verdict that no card explains."""
    if reason is Reason.TOPPLED:
        canvas.blit(totem_sprite(canvas.px(_EVIDENCE_CARD), -70), position)
    elif reason is Reason.SIGNAL_LOST:
        widgets.icon(canvas, "unplugged", position, 260)
    elif reason in (Reason.TOO_EARLY, Reason.INTERRUPTED):
        widgets.icon(canvas, "clock", position, 260)
    else:
        widgets.icon(canvas, "grab" if reason.outcome is Outcome.FOUL else "flip", position, 260)
