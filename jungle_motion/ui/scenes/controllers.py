"""What `doctor` reports, live."""

from collections.abc import Sequence

from pygame import FRect

from jungle_motion.controllers.source import Health
from jungle_motion.controllers.tally import Tally
from jungle_motion.language import N_, _
from jungle_motion.ui import widgets
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.menu import ROW_PITCH
from jungle_motion.ui.palette import FADED, INK, RED
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.page import Page

_LINE = 56
_MOST_LINES = 8


def controller_news(healths: Sequence[Health]) -> list[str]:
    """What is wrong and how to mend it, or else how to connect a controller."""
    news = [f"{fault.cause}\n{fault.remedy}" for health in healths for fault in health.faults]
    return news or [line for health in healths if (line := health.advice or health.invitation)]


class ControllersPage(Page):
    def __init__(self, room: Room) -> None:
        super().__init__(room, N_("Controllers"))

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        hub = self.room.hub
        healths = hub.health()
        sheet = box((1280, area.height - ROW_PITCH - 20), area.midtop, "midtop")
        inside = widgets.panel(canvas, sheet).inflate(-24, 0)
        keys = self.room.keyboard.pairs
        tallies = [tally for name, tally in hub.tallies.items() if name not in keys]
        lines = [tally for tally in tallies if not tally.device.cabled_to]
        lines = sorted(lines, key=lambda tally: not tally.connected)[:_MOST_LINES]
        cabled = {tally.device.cabled_to: tally.device.kind for tally in tallies if tally.connected}
        for number, tally in enumerate(lines):
            line = FRect(inside.left, inside.top + number * _LINE, inside.width, _LINE)
            _draw_controller(canvas, line, tally, cabled.get(tally.device.controller))
        top = inside.top + 10 + len(lines) * _LINE
        rest = FRect(inside.left, top, inside.width, inside.bottom - top)
        colour = RED if any(health.faults for health in healths) else INK
        canvas.paragraph("\n".join(controller_news(healths)), rest, 36, colour)
        self.menu.draw(canvas, box((420, ROW_PITCH), area.midbottom, "midbottom"))


def _draw_controller(canvas: Canvas, line: FRect, tally: Tally, cabled_kind: str | None) -> None:
    y = line.centery
    if tally.connected:
        widgets.kind_icon(canvas, tally.device.kind, (line.left + 28, y), 50)
    else:
        widgets.icon(canvas, "unplugged", (line.left + 28, y), 50)
    if cabled_kind:
        widgets.kind_icon(canvas, cabled_kind, (line.left + 80, y), 50)
    canvas.text(tally.device.controller, (line.left + 120, y), 30, INK, "midleft", 310)
    canvas.text(tally.via, (line.left + 440, y), 30, FADED, "midleft", 290)
    if not tally.connected:
        canvas.text(_("Not connected"), (line.right - 170, y), 30, INK, "midright", 280)
    elif tally.rate_hz:
        state = f"{tally.rate_hz:.0f} Hz ± {tally.jitter_ms or 0:.0f} ms"
        canvas.text(state, (line.right - 170, y), 30, INK, "midright", 280)
    if tally.connected and tally.battery is not None:
        widgets.battery(canvas, (line.right - 120, y), tally.battery)
        canvas.text(f"{tally.battery:.0%}", (line.right, y), 30, INK, "midright")
