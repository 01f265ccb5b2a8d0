"""What each kind of card in this game's deck means. It says nothing of what is on the table."""

from itertools import chain
from math import ceil
from typing import NamedTuple

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.palette import INK, PARCHMENT
from jungle_motion.drawing.results.words import Words
from jungle_motion.games.cards.view.messages.words import special_words
from jungle_motion.intents import Intent
from jungle_motion.language import N_, _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.cards import Card, Colour, Plain, Special, look_alike
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import ROW_HEIGHT
from jungle_motion.ui.menus.page import Page

_TALLEST, _GAP = 200, 10


class Entry(NamedTuple):
    cards: tuple[Card, ...]
    words: Words


def entries(setup: Setup) -> list[Entry]:
    dealt = setup.deal()
    deck = {*chain(*dealt.draw, dealt.pot)}
    plain = sorted(card for card in deck if isinstance(card, Plain))
    symbols = sorted({card.symbol for card in plain})
    first = Plain(symbols[0], Colour.YELLOW)
    duel = Words(_("The same symbol"), _("Those two grab. The slower takes both piles and the pot"))
    found = [Entry((first, first._replace(colour=Colour.PURPLE)), duel)]
    pairs = ((a, b) for a in plain for b in plain if a.colour is b.colour and look_alike(a, b))
    if pair := next(pairs, None):
        foul = Words(_("Nearly the same"), _("Hold still! A wrong grab takes every pile"))
        found.append(Entry(pair, foul))
    if len(setup.seats) == 3:
        three = Words(_("Three of one colour"), _("Everyone may grab the totem"))
        found.append(Entry(tuple(Plain(symbol, Colour.GREEN) for symbol in symbols[-3:]), three))
    specials = (special for special in Special if special in deck)
    return found + [Entry((each,), special_words(each, setup.seats)) for each in specials]


class CardGuide(Page):
    def __init__(self, app: App, party: Party, setup: Setup) -> None:
        super().__init__(app, party, N_("Card guide"))
        self._entries = entries(setup)

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller)

    def press(self, intent: Intent, controller: str) -> None:
        """Anyone may open the guide, so anyone may close it."""
        if intent in (Intent.CONFIRM, Intent.BACK, Intent.MENU):
            self.app.back()

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        rows = ceil(len(self._entries) / 2)
        room = area.height - ROW_HEIGHT - _GAP
        width, height = min(area.width, 1640) / 2, min(_TALLEST, room / rows)
        top = area.top + (room - rows * height) / 2 - _GAP
        for number, entry in enumerate(self._entries):
            row, column = divmod(number, 2)
            cell = FRect(area.centerx + (column - 1) * width, top + row * height, width, height)
            _draw_entry(canvas, cell.inflate(-_GAP, -_GAP), entry)
        self.menu.draw(canvas, box((420, ROW_HEIGHT), area.midbottom, "midbottom"))


def _draw_entry(canvas: Canvas, cell: FRect, entry: Entry) -> None:
    inside = widgets.slab(canvas, cell, PARCHMENT)
    pictures = min(len(entry.cards) * inside.height, inside.width * 0.38)
    side = min(inside.height, pictures / len(entry.cards))
    for number, card in enumerate(entry.cards):
        x = inside.left + pictures / 2 + (number - (len(entry.cards) - 1) / 2) * side
        canvas.card(card_face(card, canvas.px(side - 4)), (x, inside.centery))
    text = FRect(inside.left + pictures + 12, inside.top, inside.width - pictures - 12, inside.h)
    size = min(44, text.height * 0.3)
    title = canvas.text(entry.words.title, text.topleft, size, INK, "topleft", text.width)
    rest = FRect(title.bottomleft, (text.width, text.bottom - title.bottom))
    canvas.paragraph(entry.words.detail, rest, 32, INK, "topleft")
