"""The top of the lobby: the logo, what to do next, and the controllers that work here."""

from collections.abc import Collection, Sequence

from pygame import FRect

from jungle_motion.button_names import flip_buttons, one_of, one_of_each_kind
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Guide, Health
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.logo import draw_logo
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import CREAM, GOLD, ICE, TEAL
from jungle_motion.language import _
from jungle_motion.play.match.lineup import second_hands, wants_two_hands
from jungle_motion.play.modes import mode_named
from jungle_motion.play.modes.teams import bots_needed
from jungle_motion.play.party.players import Party, Player
from jungle_motion.storage.settings import Settings
from jungle_motion.ui.overlays.queue_strip import draw_lobby_queue

_LOGO_WIDTH, _TITLE, _ICON, _GAP = 380, 54, 62, 16


def logo_area(header: FRect) -> FRect:
    """The totem's caption takes the logo's place."""
    return FRect(header.topleft, (max(_LOGO_WIDTH, header.width - 1180 - _GAP), header.height))


def draw_header(
    canvas: Canvas, area: FRect, hub: Hub, party: Party, headline: str, has_notices: bool
) -> None:
    """A notice takes the place of the controllers, or of the queue."""
    if not canvas.caption:
        draw_logo(canvas, area.move(0, -8).midleft, _LOGO_WIDTH, "midleft")
    width = area.width - logo_area(area).width - _GAP
    sign = box((width, area.height), area.midright, "midright")
    inside = widgets.slab(canvas, sign, TEAL)
    title = FRect(inside.topleft, (inside.width, _TITLE))
    canvas.paragraph(headline, title, 42, GOLD, heavy=True)
    rest = FRect(title.bottomleft, (inside.width, inside.height - _TITLE))
    canvas.room_for_notices = rest.move(0, 4)
    if party.queue and not has_notices:
        draw_lobby_queue(canvas, rest, party)
    elif not has_notices:
        _draw_news(canvas, rest, hub.health())


def _draw_news(canvas: Canvas, area: FRect, healths: Sequence[Health]) -> None:
    """Faults stay on the controller page: a missing radio is no matter to those with gamepads."""
    if advice := next((health.advice for health in healths if health.advice), None):
        canvas.paragraph(advice, area, 28, CREAM)
        return
    if any(health.faults for health in healths):
        pointer = _("Another controller? See Settings › Controllers.")
        area.height -= canvas.text(
            pointer, area.midbottom, 24, ICE, "midbottom", heavy=False
        ).height
    guides = [each.guide for each in healths if each.can_connect and each.guide and each.guide.hint]
    _draw_guides(canvas, area, guides)


def _draw_guides(canvas: Canvas, area: FRect, guides: list[Guide]) -> None:
    """As many as there is room for, side by side."""
    widths = [
        _ICON + max(canvas.text_width(guide.title, 24), canvas.text_width(guide.hint, 24, False))
        for guide in guides
    ]
    while sum(widths) + _GAP * (len(widths) - 1) > area.width:
        widths.pop()
    gap = min(4 * _GAP, (area.width - sum(widths)) / max(1, len(widths) - 1))
    x, y = area.centerx - (sum(widths) + gap * (len(widths) - 1)) / 2, area.centery
    for guide, width in zip(guides, widths, strict=False):
        widgets.kind_icon(canvas, guide.kind, (x + _ICON / 2 - 4, y), _ICON - 6)
        canvas.text(guide.title, (x + _ICON, y), 24, CREAM, "bottomleft")
        canvas.text(guide.hint, (x + _ICON, y), 24, CREAM, "topleft", heavy=False)
        x += width + gap


def next_step(
    party: Party, hub: Hub, settings: Settings, resumable: bool, choosing: Collection[Player]
) -> str:
    """For those who are `choosing` something at their seat, flip does not mean "ready"."""
    playing, people = party.playing, party.people
    if resumable and not people:
        return _("The last game was cut short. You can resume it.")
    if not people:
        return how_to_join(party, hub)
    batteries = {player: hub.battery(player.controller) for player in people}
    for player, level in batteries.items():
        if level is not None and level <= widgets.LOW_BATTERY:
            return _("{animal}: your batteries are low").format(animal=player.label)
    mode = mode_named(settings.mode)
    if len(playing) < mode.fewest and not party.has_a_free_seat:
        return _("Everyone else is away, or sitting out")
    if len(playing) < mode.fewest:
        return _("Find a friend, or add a bot")
    if mode.teams and bots_needed(len(playing)):
        return _("Bots will make up the teams, unless more people join")
    two_hands = wants_two_hands(playing, settings)
    if two_hands and not second_hands(party, playing, settings):
        return _("Two hands each needs a second controller each")
    waiting = min((p for p in people if not p.ready), key=choosing.__contains__, default=None)
    if not waiting:
        return _("Everyone is ready")
    if waiting in choosing:
        return _("{animal} is choosing").format(animal=waiting.label)
    device = waiting.device
    return _("{animal}: press {flip} when ready, or {more} for more").format(
        animal=waiting.label,
        flip=flip_buttons([device]),
        more="↓" if device.arrows else one_of([device.buttons.grab]),
    )


def how_to_join(party: Party, hub: Hub) -> str:
    buttons = [way.button for health in hub.health() for way in health.ways_to_join]
    spare = [device for name, device in party.connected.items() if not party.holding(name)]
    buttons += [device.buttons.flip for device in one_of_each_kind(spare)]
    return _("Press {button} to take a seat").format(button=one_of(buttons))
