"""What `doctor` reports, live: how to connect each sort of controller, and which are connected."""

from collections.abc import Sequence

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.keyboard import Keyboard
from jungle_motion.controllers.source import Guide, Health
from jungle_motion.controllers.tally import Tally
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.palette import FADED, INK, PARCHMENT, RED
from jungle_motion.drawing.text.lettering import LINE
from jungle_motion.language import N_, _
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import ROW_PITCH
from jungle_motion.ui.menus.page import Page

_WIDEST, _LIST_WIDTH, _GAP = 1560, 440, 12
_PICTURE_SHARE, _SMALLEST_PICTURE = 0.22, 96  # The share is of a card's width.
_TITLE, _EDGES = 42, 20  # These are the heights of a card's title, and of its two edges together.
_LINE, _MOST_LINES = 76, 8


class ControllersPage(Page):
    def __init__(self, app: App, party: Party, hub: Hub, keyboard: Keyboard) -> None:
        super().__init__(app, party, N_("Controllers"))
        self._hub, self._keyboard = hub, keyboard

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        hub, keys = self._hub, self._keyboard.pairs
        size = min(area.width, _WIDEST), area.height - ROW_PITCH - _GAP
        body = box(size, area.midtop, "midtop")
        cards = FRect(body.topleft, (body.width - _LIST_WIDTH - _GAP, body.height))
        _draw_cards(canvas, cards, hub.health())
        sheet = box((_LIST_WIDTH, body.height), body.topright, "topright")
        _draw_list(canvas, sheet, [each for name, each in hub.tallies.items() if name not in keys])
        self.menu.draw(canvas, box((420, ROW_PITCH), area.midbottom, "midbottom"))


def _draw_cards(canvas: Canvas, area: FRect, healths: Sequence[Health]) -> None:
    """Each source has a card. One with much to say gets more of the height."""
    healths = [health for health in healths if _news(health)]
    width = area.width * (1 - _PICTURE_SHARE) - 48

    def needs(sentences: list[str]) -> float:
        words = _height(canvas, "\n".join(sentences), SMALLEST_TEXT, width)
        return max(words, _SMALLEST_PICTURE) + _EDGES + _GAP

    news = [_news(health) for health in healths]
    # What finds no room appears once the faults before it are mended.
    while sum(map(needs, news)) > area.height + _GAP and any(each[1:] for each in news):
        max((each for each in news if each[1:]), key=needs).pop()
    spare, top = area.height + _GAP - sum(map(needs, news)), area.top
    for health, sentences in zip(healths, news, strict=True):
        height = needs(sentences) + spare / len(news)
        _draw_card(canvas, FRect(area.left, top, area.width, height - _GAP), health, sentences)
        top += height


def _news(health: Health) -> list[str]:
    """The most pressing comes first."""
    faults = [f"{fault.cause}\n{fault.remedy}" for fault in health.faults]
    how = (health.invitation or health.remedy) if health.can_connect else None
    return [*faults, *filter(None, (health.advice, how))]


def _draw_card(canvas: Canvas, card: FRect, health: Health, sentences: list[str]) -> None:
    inside = widgets.slab(canvas, card, PARCHMENT)
    picture = FRect(inside.topleft, (card.width * _PICTURE_SHARE, inside.height))
    words = FRect(picture.right + 16, inside.top, inside.width - picture.width - 16, inside.height)
    text, size = "\n".join(sentences), 28
    while size > SMALLEST_TEXT and _height(canvas, text, size, words.width) > words.height:
        size -= 2
    top = max(words.top, words.centery - _height(canvas, text, size, words.width) / 2)
    if guide := health.guide:
        _draw_picture(canvas, picture, guide, health.can_connect)
        colour = RED if health.faults else FADED
        canvas.text(guide.title, (words.left, top), 34, colour, "topleft", words.width)
    below = FRect(words.left, top + _TITLE, words.width, words.bottom - top - _TITLE)
    canvas.paragraph(text, below, size, INK, "topleft")


def _height(canvas: Canvas, text: str, size: float, width: float) -> float:
    """Of a card's text, with its title."""
    return _TITLE + len(canvas.lines(text, size, width)) * size * LINE


def _draw_picture(canvas: Canvas, area: FRect, guide: Guide, can_connect: bool) -> None:
    """The controller, beside the buttons that connect it, or a cross."""
    size = 0.85 * min(area.size)
    if can_connect and not guide.buttons:
        widgets.kind_icon(canvas, guide.kind, area.center, size)
        return
    widgets.kind_icon(canvas, guide.kind, (area.centerx - size * 0.2, area.centery), size)
    x, cap = area.centerx + size * 0.38, max(44, size * 0.34)
    if not can_connect:
        widgets.icon(canvas, "cross", (x, area.centery + size * 0.2), size * 0.45)
        return
    for number, name in enumerate(guide.buttons):
        y = area.centery + (number - (len(guide.buttons) - 1) / 2) * (cap + 4)
        widgets.button(canvas, name, (x, y), cap)


def _draw_list(canvas: Canvas, sheet: FRect, tallies: list[Tally]) -> None:
    inside = widgets.panel(canvas, sheet)
    if not tallies:
        draw_animal(canvas, Animal.PANDA, inside.move(0, 50).center, 240, Mood.ASLEEP)
        words = box((inside.width, 150), inside.move(0, 70).center, "midtop")
        canvas.paragraph(_("Nothing is connected yet. The keyboard always works."), words, 32, INK)
        return
    cabled = {tally.device.cabled_to: tally.device.kind for tally in tallies if tally.connected}
    lines = [tally for tally in tallies if not tally.device.cabled_to]
    lines = sorted(lines, key=lambda tally: not tally.connected)[:_MOST_LINES]
    for number, tally in enumerate(lines):
        line = FRect(inside.left, inside.top + 24 + number * _LINE, inside.width, _LINE)
        _draw_controller(canvas, line, tally, cabled.get(tally.device.controller))


def _draw_controller(canvas: Canvas, line: FRect, tally: Tally, cabled_kind: str | None) -> None:
    (x, y), device = line.midleft, tally.device
    icon = widgets.icon_of_kind(device.kind) if tally.connected else "unplugged"
    widgets.icon(canvas, icon, (x + 26, y), 56)
    if cabled_kind:
        widgets.kind_icon(canvas, cabled_kind, (x + 54, y + 14), 36)
    facts = [tally.via] if tally.connected else [_("Not connected")]
    if tally.connected and tally.rate_hz:
        facts.insert(0, f"{tally.rate_hz:.0f} Hz ± {tally.jitter_ms or 0:.0f} ms")
    width = line.width - 78
    name = _shortened(canvas, device.controller, width)
    canvas.text(name, (x + 78, y), 26, INK, "bottomleft", width)
    if tally.connected and tally.battery is not None:
        width -= widgets.battery(canvas, (line.right - 24, y + 16), tally.battery, 48).width + 4
    state = ", ".join(filter(None, facts))
    if canvas.text_width(state, SMALLEST_TEXT) > width:
        state = facts[0]
    canvas.text(_shortened(canvas, state, width), (x + 78, y), 24, FADED, "topleft", width)


def _shortened(canvas: Canvas, name: str, width: float) -> str:
    """It keeps both ends, since two of one model differ only in the last letters."""
    short, kept = name, min(len(name) // 2, 20)
    while canvas.text_width(short, SMALLEST_TEXT) > width and kept > 1:
        kept -= 1
        short = f"{name[:kept]}…{name[-kept:]}"
    return short
