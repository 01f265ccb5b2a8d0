"""The strip above the seats: the race, or else a message, the rules in force and the caption."""

from typing import NamedTuple

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.palette import BARK, CREAM, EMBER, GOLD, ICE, INK, PARCHMENT, RED
from jungle_motion.drawing.results.teams import team_of, team_wins, winning_team
from jungle_motion.drawing.results.words import Words, names, offer_words
from jungle_motion.games.cards.board import Choosing, Gathering, on_last_card
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.messages.words import (
    bubble_words,
    foul_words,
    last_card_words,
    out_words,
    special_words,
    unseen_words,
    verdict_words,
)
from jungle_motion.games.cards.view.players.race import NARROWEST_TRACK, draw_track
from jungle_motion.language import _
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.sight import Dealing, Hidden, Over, Playing, Racing
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome

TOKEN = 84  # a special card, as shown on the sign
_TITLE, _DETAIL = 44, 30  # one above the other
_LARGE_TITLE, _LARGE_DETAIL = 66, 38  # side by side
_BETWEEN = 36
_PADDING = 110
_RULE = 520  # The plank of a rule in force is this wide, where there is room.
_BUBBLES_EXPLAINED = 8.0  # until this many seconds from the deal
_LINGER = 0.15  # A verdict gives way to the race this long after its cards take off.


class Message(NamedTuple):
    words: Words
    colour: str = PARCHMENT
    token: Special | None = None


def message(frame: Frame, explained: Special | None) -> Message | None:
    """`explained`: a special card that is being seen for the first time."""
    seats, phase = frame.sight.seats, frame.phase
    match phase:
        case Gathering() if phase.transfers and frame.now > phase.cards_fly_at + _LINGER:
            if out := [h for h in frame.board.showing.playing if not phase.after.cards_left(h)]:
                return Message(out_words(seats, phase.after, out), GOLD)
            return None
        case Gathering(verdict=Verdict(outcome=Outcome.FOUL)):
            colour = EMBER if frame.big_fouler is None else RED
            return Message(foul_words(seats, frame.board, phase), colour)
        case Gathering(verdict=verdict):
            colour = GOLD if verdict.outcome is Outcome.WIN else PARCHMENT
            return Message(verdict_words(seats, phase, not frame.display.live), colour)
        case Over(ranking=ranking) if (team := winning_team(frame.sight, ranking)) is not None:
            return Message(Words(str(team_wins(team))), GOLD)
        case Over(ranking=ranking):
            title = _("{name} wins the game!") if frame.sole_winner else _("{name} share the win!")
            return Message(Words(title.format(name=names(seats, ranking[0]))), GOLD)
        case Playing(pausing=True):
            return Message(Words(_("Pausing…"), _("This card still counts")))
        case _ if frame.display.caption:
            return None
        case Dealing() if team_of(frame.sight, 0) is not None:
            return Message(Words(_("Get ready!"), _("Partners never duel each other")))
        case Dealing() if len(seats) == 3:
            rule = _("With three players, three cards of one colour mean that everyone grabs")
            return Message(Words(_("Get ready!"), rule))
        case Dealing() | Hidden(until=float()):
            return Message(Words(_("Get ready!")))
        case Playing(prompt=True):
            awaited = min(frame.board.awaiting, default=None)  # `hands` before `in`
            words = special_words(awaited, seats) if awaited else unseen_words(frame.board)
            return Message(words, GOLD, awaited)
        case Playing() | Racing() if explained:
            return Message(special_words(explained, seats), token=explained)
        case Playing() if Special.OUT in frame.board.awaiting:
            return Message(Words(_("All flip together!")), token=Special.OUT)
        case Playing() if hands := [h for h in on_last_card(frame.sight) if h in phase.revealed]:
            return Message(last_card_words(seats, frame.board, hands), EMBER)
        case Playing() if frame.now < _BUBBLES_EXPLAINED and (
            bubbles := frame.board.showing.bubbles
        ):
            return Message(bubble_words(seats, bubbles), ICE)
        case Playing() if frame.display.offers:
            return Message(offer_words(seats[min(frame.display.offers)]), ICE)
    return None


def shared(bar: FRect) -> tuple[FRect, FRect]:
    """The part of the bar that is left while the totem speaks, and the part for its caption."""
    left = FRect(bar.topleft, (bar.width * 0.47, bar.height))
    return left, FRect(left.right + 24, bar.y, bar.width - left.width - 24, bar.height)


def draw_bar(frame: Frame, said: Message | None) -> None:
    canvas, room, caption = frame.canvas, frame.layout.message_bar.copy(), frame.display.caption
    if frame.display.speaking:
        room = shared(room)[0]
        said = None if caption else said
    rules = [] if isinstance(frame.phase, Choosing | Gathering | Over) else _rules_in_force(frame)
    if not said and not caption:
        for_rules = min(room.width, _RULE * len(rules))
        if room.width - for_rules >= NARROWEST_TRACK:
            draw_track(frame, FRect(room.x + for_rules, room.y, room.w - for_rules, room.h))
            room.width = for_rules
        _draw_rules(canvas, room, rules)
        return
    for rule in rules:
        if not said or rule is not said.token:
            canvas.blit(card_face(rule, canvas.px(TOKEN)), room.midleft, "midleft")
            room = FRect(room.x + TOKEN + 12, room.y, room.width - TOKEN - 12, room.height)
    if said and caption:
        share = room.width * 0.4
        _draw_message(canvas, FRect(room.topleft, (share, room.height)), said, brief=True)
        room = FRect(room.x + share + 8, room.y, room.width - share - 8, room.height)
    elif said:
        detail = canvas.text_width(said.words.detail, SMALLEST_TEXT, False)
        crowded = frame.display.speaking and detail + _PADDING + TOKEN > room.width
        _draw_message(canvas, room, said, brief=crowded)
    if caption:
        widest = max(canvas.text_width(line, 40) for line in caption.split("\n"))
        inside = _draw_board(canvas, room, widest, BARK)
        canvas.paragraph(caption, inside, 40, CREAM, heavy=True)


def _rules_in_force(frame: Frame) -> list[Special]:
    showing = frame.board.showing
    in_force = {
        Special.COLOUR: showing.by_colour,
        Special.PASS: showing.shift > 0,
        Special.FREEZE: showing.frozen,
        Special.REVERSE: frame.board.direction < 0,
    }
    return [special for special, active in in_force.items() if active]


def _draw_rules(canvas: Canvas, room: FRect, rules: list[Special]) -> None:
    width = min(_RULE, room.width / max(1, len(rules)))
    for number, rule in enumerate(rules):
        x = room.centerx + (number - (len(rules) - 1) / 2) * width
        colour = ICE if rule is Special.FREEZE else PARCHMENT
        said = Message(special_words(rule), colour, rule)
        _draw_message(canvas, box((width - 8, room.height), (x, room.centery)), said, brief=True)


def _draw_message(canvas: Canvas, room: FRect, said: Message, brief: bool = False) -> None:
    title, detail = said.words.title, "" if brief else said.words.detail
    lead = TOKEN + 8 if said.token else 0
    stacked = max(canvas.text_width(title, _TITLE), canvas.text_width(detail, _DETAIL, False))
    in_a_row = canvas.text_width(title, _LARGE_TITLE)
    in_a_row += canvas.text_width(detail, _LARGE_DETAIL) + _BETWEEN if detail else 0
    large = not brief and in_a_row + lead + _PADDING <= room.width
    inside = _draw_board(canvas, room, (in_a_row if large else stacked) + lead, said.colour)
    if said.token:
        token = card_face(said.token, canvas.px(TOKEN))
        canvas.blit(token, (inside.left - 10, inside.centery), "midleft")
        inside = FRect(inside.x + lead - 8, inside.y, inside.width - lead + 8, inside.height)
    ink = CREAM if said.colour == RED else INK
    if large:
        row = box((in_a_row, inside.height), inside.center)
        canvas.text(title, row.midleft, _LARGE_TITLE, ink, "midleft")
        canvas.text(detail, row.move(0, 6).midright, _LARGE_DETAIL, ink, "midright")
    elif detail:
        canvas.text(title, inside.midtop, _TITLE, ink, "midtop", inside.width)
        canvas.text(detail, inside.midbottom, _DETAIL, ink, "midbottom", inside.width, heavy=False)
    else:
        canvas.paragraph(title, inside, _TITLE, ink, heavy=True)


def _draw_board(canvas: Canvas, room: FRect, width: float, colour: str) -> FRect:
    """A plank for lettering that wide, if there is room. Returns where the lettering goes."""
    plank = box((min(room.width, width + _PADDING), room.height + 18), room.center).move(0, -1)
    widgets.board(canvas, plank, colour)
    return box((plank.width - 60, room.height - 6), room.midtop, "midtop")
