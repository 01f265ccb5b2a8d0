"""What comes up over the table once the cards no longer count: why, how close, and what now."""

from collections.abc import Iterator

from pygame import FRect, Surface

from jungle_motion.animals import Animal
from jungle_motion.button_names import players_flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import (
    Mood,
    animal_sprite,
    draw_animal,
    draw_face,
    face_sprite,
)
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.easing import Point, between, ease_out
from jungle_motion.drawing.palette import INK, RED, TEAL
from jungle_motion.drawing.results.slow_motion import (
    WIDTH,
    draw_slow_motion,
    slow_motion_height,
    slow_motion_sprites,
)
from jungle_motion.drawing.results.words import who_fooled_whom
from jungle_motion.games.cards.board import Choosing, Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.messages.choice import draw_choice
from jungle_motion.games.cards.view.messages.words import cost_of_a_foul, verdict_words
from jungle_motion.games.cards.view.pieces.heap import draw_heap, heap_sprites
from jungle_motion.language import _
from jungle_motion.referee.sight import Replaying
from jungle_motion.rules.rulings import Outcome, Reason

_FIRST_LOOK = {Outcome.FOUL: 0.5, Outcome.VOID: 0.2, Outcome.CARDS: 0.45}
_CULPRIT = 270
_OWNER = 64  # The face under a card that says whose it is.
_EXPLANATION_HEIGHT = 690
_RISE = 0.14
_DARKNESS = 0.6
_EVIDENCE_CARD = 340  # The side of a card that is held up to explain a verdict.
_RIVAL = 150


def draw_panel(frame: Frame) -> bool:
    """Returns whether there is one now."""
    phase = frame.phase
    if isinstance(phase, Choosing):
        draw_choice(frame, phase, _raise(frame, phase.since, 520))
        return True
    if not isinstance(phase, Gathering) or not _has_a_panel(phase):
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
    elif _has_a_panel(phase):
        tops = (frame.board.showing.tops[pile] for pile in phase.evidence[:2])
        yield from (card_face(top, canvas.px(_EVIDENCE_CARD)) for top in tops if top)
        for card, pile in evidence_cards(frame, phase):
            yield card
            yield face_sprite(seats[pile].animal, canvas.px(_OWNER))
        yield widgets.panel_sprite(canvas, (WIDTH, _EXPLANATION_HEIGHT))
        if verdict.hand is not None:
            yield animal_sprite(seats[verdict.hand].animal, Mood.FOULED, canvas.px(_CULPRIT))
        if frame.big_fouler is not None:
            yield from heap_sprites(frame, _CULPRIT)
            for animal in _laughers(frame):
                yield animal_sprite(animal, Mood.LAUGHING, canvas.px(_RIVAL))


def evidence_cards(frame: Frame, phase: Gathering) -> Iterator[tuple[Surface, int]]:
    """The cards that explain a verdict, each with the pile that it lies on."""
    size, tops = frame.canvas.px(_EVIDENCE_CARD), frame.board.showing.tops
    cards = [(top, pile) for pile in phase.evidence[:2] if (top := tops[pile]) is not None]
    for number, (card, pile) in enumerate(cards):
        if phase.reason is Reason.LOOK_ALIKE:
            yield lit_difference(card, cards[1 - number][0], size), pile
        else:
            yield card_face(card, size), pile


def _has_a_panel(phase: Gathering) -> bool:
    """Of the fouls, only look-alikes need a closer look than the table gives."""
    on_the_table = phase.verdict.outcome in (Outcome.WIN, Outcome.FOUL)
    return phase.reason is Reason.LOOK_ALIKE or not on_the_table


def _laughers(frame: Frame) -> list[Animal]:
    seats = enumerate(frame.sight.seats)
    return list(dict.fromkeys(seat.animal for hand, seat in seats if frame.laughs(hand)))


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
    title = who_fooled_whom(seats, verdict) or words.title
    widgets.banner(canvas, title, (area.centerx, area.top + 20), 60, RED if fouled else TEAL)
    shown = list(evidence_cards(frame, phase))
    y = area.top + (270 if shown else 290)
    widths = [400.0] * (verdict.hand is not None) + [_EVIDENCE_CARD + 56.0] * max(1, len(shown))
    left = area.centerx - sum(widths) / 2
    spots = [(left + sum(widths[:n]) + width / 2, y) for n, width in enumerate(widths)]
    if verdict.hand is not None:
        moods = {Reason.LAST_OUT: Mood.WINNING, Reason.SIGNAL_LOST: Mood.ASLEEP}
        mood, (x, _y) = moods.get(verdict.reason, Mood.FOULED), spots.pop(0)
        culprit = draw_animal(canvas, seats[verdict.hand].animal, (x, y + 150), _CULPRIT, mood)
        if frame.big_fouler is not None:
            draw_heap(frame, phase, culprit)
    for (sprite, pile), spot in zip(shown, spots, strict=False):
        rect = canvas.card(sprite, spot)
        draw_face(canvas, seats[pile].animal, (rect.centerx, rect.bottom + 36), _OWNER)
    if not shown:
        _draw_emblem(canvas, verdict.reason, spots[0])
    elif len(shown) == 2:
        widgets.icon(canvas, "cross", between(spots[0], spots[1], 0.5), 54)
    last = inside.bottom - (106 if fouled else 70)
    canvas.text(words.detail, (area.centerx, last - 6), 44, INK, max_width=inside.width - 30)
    if fouled:
        cost, colour = cost_of_a_foul(seats, phase), RED if verdict.losers else TEAL
        canvas.text(cost, (area.centerx, last + 48), 38, colour, max_width=inside.width - 30)
    _draw_laughers(frame, area)


def _draw_laughers(frame: Frame, panel: FRect) -> None:
    """In the front row, under the panel."""
    animals = _laughers(frame)
    for number, animal in enumerate(animals):
        x = panel.centerx + (number - (len(animals) - 1) / 2) * _RIVAL * 1.08
        y = panel.bottom + _RIVAL * 0.72 - 9 * abs(frame.sway(1.3, number * 0.17))
        draw_animal(frame.canvas, animal, (x, y), _RIVAL, Mood.LAUGHING)


def _draw_emblem(canvas: Canvas, reason: Reason, position: Point) -> None:
    """For a verdict that no card explains."""
    emblems = {Reason.SIGNAL_LOST: "unplugged", Reason.INTERRUPTED: "clock"}
    widgets.icon(canvas, emblems.get(reason, "flip"), position, 260)
