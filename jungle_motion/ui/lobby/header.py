"""The top of the lobby: the logo, what to do next, and news of the controllers."""

from pygame import FRect

from jungle_motion.language import _
from jungle_motion.play.lineup import second_hands
from jungle_motion.ui import widgets
from jungle_motion.ui.art.logo import draw_logo
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.palette import CREAM, GOLD, TEAL
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.controllers import controller_news

_LOGO_WIDTH = 380


def draw_header(canvas: Canvas, area: FRect, room: Room, headline: str) -> None:
    logo = draw_logo(canvas, area.move(0, -8).midleft, _LOGO_WIDTH, "midleft")
    width = min(area.right - logo.right - 16, 1180)
    sign = box((width, area.height), area.midright, "midright")
    news = controller_news([health for health in room.hub.health() if health.supported])[:1]
    if not news:
        sign.height = 100
    inside = widgets.slab(canvas, sign, TEAL)
    title = FRect(inside.topleft, (inside.width, 56)) if news else inside
    canvas.paragraph(headline, title, 42, GOLD, heavy=True)
    if news:
        rest = FRect(title.bottomleft, (inside.width, inside.height - title.height))
        canvas.paragraph(news[0], rest, 28, CREAM)


def next_step(room: Room, resumable: bool) -> str:
    party = room.party
    playing, people = party.playing, party.people
    if resumable and not people:
        return _("The last game was cut short. You can resume it.")
    if not people:
        return _("Press flip to take a seat")
    batteries = {player: room.hub.battery(player.controller) for player in people}
    for player, level in batteries.items():
        if level is not None and level <= widgets.LOW_BATTERY:
            return _("{animal}: your batteries are low").format(animal=player.animal.label)
    if len(playing) < 2:
        return _("Find a friend, or add a bot")
    two_hands = room.settings.two_hands and len(playing) == 2
    if two_hands and not second_hands(party, playing, room.settings):
        return _("Two hands each needs a second controller each")
    return _("Flip when ready. Down, or a grab key, for more.")
