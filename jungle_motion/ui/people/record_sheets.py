"""One person's records, or the house's, on a sheet of parchment."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, FADED, GOLD, INK, RED
from jungle_motion.language import _, ngettext
from jungle_motion.play.records import house_records
from jungle_motion.play.records.house_records import Holder
from jungle_motion.rules.cards import SYMBOLS, Colour, Plain
from jungle_motion.storage.people import Person
from jungle_motion.storage.records import Record
from jungle_motion.storage.store import Store
from jungle_motion.ui.people.reaction_chart import draw_reaction_chart, written

_GAP, _HEAD, _TILE, _CARDS = 12, 92, 128, 196
_NONE = "–"


def animal_of(person: Person) -> Animal:
    return person.favourite or Animal.MONKEY


def draw_personal_sheet(canvas: Canvas, rect: FRect, store: Store, person: Person) -> None:
    inside, record = widgets.panel(canvas, rect), store.records.of(person)
    _draw_head(canvas, FRect(inside.topleft, (inside.width, _HEAD)), person, record)
    tiles = FRect(inside.left, inside.top + _HEAD + _GAP, inside.width, _TILE)
    _draw_tiles(canvas, tiles, store, person)
    cards = box((inside.width, _CARDS), inside.midbottom, "midbottom")
    chart = FRect(inside.left, tiles.bottom + _GAP, inside.width, 0)
    chart.height = cards.top - _GAP - chart.top
    draw_reaction_chart(canvas, chart, record.mean_reactions(), ANIMAL_COLOURS[animal_of(person)])
    _draw_confusions(canvas, widgets.slab(canvas, cards, CREAM).inflate(-16, -4), record)


def draw_house_sheet(canvas: Canvas, rect: FRect, store: Store) -> None:
    inside = widgets.panel(canvas, rect)
    title = canvas.text(
        _("House records"), inside.move(0, 8).midtop, 60, INK, "midtop", inside.w - 220
    )
    for x in (title.left - 60, title.right + 60):
        widgets.icon(canvas, "trophy", (x, title.centery), 80)
    feats: list[tuple[str, str, house_records.Feat, Callable[[int], str]]] = [
        ("bolt", _("Fastest grab"), house_records.FASTEST_GRAB, "{} ms".format),
        ("crown", _("Most wins"), house_records.MOST_WINS, str),
        ("star", _("Wins in a row"), house_records.LONGEST_STREAK, str),
        ("clock", _("Best drill"), house_records.DRILL, str),
        ("ladder", _("Rivals beaten"), house_records.LADDER, str),
    ]
    pitch = (inside.bottom - title.bottom - _GAP) / len(feats)
    for number, (symbol, name, feat, spell) in enumerate(feats):
        row = FRect(inside.x, title.bottom + 2 * _GAP + number * pitch, inside.w, pitch - _GAP)
        holder = feat.holder(store)
        figure = spell(holder.best.value) if holder else _NONE
        row = widgets.slab(canvas, row, CREAM)
        _draw_figure(canvas, FRect(row.topleft, (row.w * 0.46, row.h)), symbol, name, figure)
        _draw_holder(canvas, box((row.w * 0.53, row.h), row.midright, "midright"), holder)


def _draw_head(canvas: Canvas, area: FRect, person: Person, record: Record) -> None:
    draw_face(canvas, animal_of(person), (area.left + 50, area.centery), _HEAD)
    facts = [person.profile.level.label, ngettext("{count} game", "{count} games", record.games)]
    if record.streak > 1:
        facts.append(_("has won the last {count}").format(count=record.streak))
    x, width = area.left + 112, area.width - 112
    name = canvas.shortened(person.name, width, 40)
    canvas.text(name, (x, area.top + 28), 54, INK, "midleft", width)
    canvas.text(" · ".join(facts), (x, area.bottom - 14), 28, FADED, "midleft", width)


def _draw_tiles(canvas: Canvas, area: FRect, store: Store, person: Person) -> None:
    """A tile is gold while its figure is the house record."""
    tiles: list[tuple[str, str, house_records.Feat, Callable[[int], str]]] = [
        ("crown", _("Wins"), house_records.MOST_WINS, str),
        ("bolt", _("Fastest grab"), house_records.FASTEST_GRAB, "{} ms".format),
        ("star", _("Wins in a row"), house_records.LONGEST_STREAK, str),
    ]
    left = area.left
    for share, (symbol, name, feat, spell) in zip((0.27, 0.365, 0.365), tiles, strict=True):
        best, holder = feat.of(store.records.of(person)), feat.holder(store)
        tile = FRect(left, area.top, share * (area.width + _GAP) - _GAP, area.height)
        left = tile.right + _GAP
        inside = widgets.slab(canvas, tile, GOLD if holder and holder.person is person else CREAM)
        _draw_figure(canvas, inside, symbol, name, spell(best.value) if best else _NONE)


def _draw_figure(canvas: Canvas, area: FRect, symbol: str, name: str, figure: str) -> None:
    canvas.text(name, area.move(0, 2).topleft, 28, INK, "topleft", area.width + 6)
    widgets.icon(canvas, symbol, (area.left + 32, area.bottom - 36), 60)
    canvas.text(figure, (area.left + 72, area.bottom - 36), 54, INK, "midleft", area.width - 72)


def _draw_holder(canvas: Canvas, area: FRect, holder: Holder | None) -> None:
    x, y, width = area.left + 108, area.centery, area.width - 108
    if not holder:
        canvas.text(_("Up for grabs"), (x, y), 34, FADED, "midleft", width)
        return
    draw_face(canvas, animal_of(holder.person), (area.left + 48, y), 92)
    with suppress(ValueError):  # A total has no day.
        day = written(date.fromisoformat(holder.best.on))
        canvas.text(day, (x, y + 32), 26, FADED, "midleft", width)
        y -= 16
    canvas.text(canvas.shortened(holder.person.label, width), (x, y), 46, INK, "midleft", width)


def _draw_confusions(canvas: Canvas, area: FRect, record: Record) -> None:
    canvas.text(_("Fooled most by"), area.topleft, 30, INK, "topleft", area.width)
    known = [each for each in record.worst_confusions() if {*each[:2]} <= {*SYMBOLS}]
    row = FRect(area.left, area.top + 42, area.width, area.height - 42)
    if not known:
        canvas.paragraph(_("No look-alike yet!"), row, 32, FADED)
    size = row.height - 6
    size = min(size, (row.width - 190) / 4)  # At least two pairs fit.
    pitch = 2 * size + 100
    for number, (*symbols, count) in enumerate(known[: int((row.width + 12) // pitch)]):
        x, colour = row.left + number * pitch, list(Colour)[number + 1]
        for place, symbol in enumerate(symbols):
            face = card_face(Plain(symbol, colour), canvas.px(size))
            canvas.card(face, (x + place * (size + 4), row.centery), "midleft")
        canvas.text(f"×{count}", (x + 2 * size + 12, row.centery), 38, RED, "midleft", 80)
