"""What `doctor` reports, live."""

from pygame import FRect

from jungle_motion.controllers.wiimote.status import ControllerStatus, RadioStatus
from jungle_motion.events import Kind
from jungle_motion.language import N_, _
from jungle_motion.ui import widgets
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.easing import Point
from jungle_motion.ui.menu import ROW_PITCH
from jungle_motion.ui.palette import FADED, INK, RED
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.page import Page

_LINE = 56
_MOST_REMOTES = 8


def radio_news(status: RadioStatus) -> list[str]:
    """What is wrong and how to mend it, or else how to connect a remote."""
    if not status.supported:
        return []
    news = [f"{fault.cause}\n{fault.remedy}" for fault in status.faults]
    return news or [status.advice or _("To connect a Wii Remote, press its 1 and 2 together.")]


class ControllersPage(Page):
    def __init__(self, room: Room) -> None:
        super().__init__(room, N_("Controllers"))

    @property
    def searching(self) -> bool:
        return True

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        hub = self.room.hub
        status = hub.remotes.status()
        sheet = box((1280, area.height - ROW_PITCH - 20), area.midtop, "midtop")
        inside = widgets.panel(canvas, sheet).inflate(-24, 0)
        pads = sum(device.kind is Kind.GAMEPAD for device in hub.connected.values())
        counts = _("Bluetooth adapters: {adapters}. Gamepads: {pads}.")
        counts = counts.format(adapters=len(status.adapters), pads=pads)
        canvas.text(counts, inside.midtop, 30, FADED, "midtop", inside.width)
        remotes = [entry for entry in status.controllers if entry.kind is Kind.REMOTE]
        remotes = sorted(remotes, key=lambda entry: not entry.connected)[:_MOST_REMOTES]
        nunchuks = {c.address for c in status.controllers if c.kind is Kind.NUNCHUK and c.connected}
        for number, remote in enumerate(remotes):
            line = FRect(inside.left, inside.top + 46 + number * _LINE, inside.width, _LINE)
            _draw_remote(canvas, line, remote, remote.address in nunchuks)
        top = inside.top + 56 + len(remotes) * _LINE
        if not remotes:
            _draw_pairing(
                canvas, (inside.centerx, top + 170), status.supported and not status.faults
            )
            top += 320
        news = radio_news(status) or [_("Wii Remotes need Linux. Keys and gamepads work here.")]
        rest = FRect(inside.left, top, inside.width, inside.bottom - top)
        canvas.paragraph("\n".join(news), rest, 36, RED if status.faults else INK)
        self.menu.draw(canvas, box((420, ROW_PITCH), area.midbottom, "midbottom"))


def _draw_pairing(canvas: Canvas, centre: Point, possible: bool) -> None:
    x, y = centre
    widgets.icon(canvas, "remote", (x - 110, y), 300)
    if possible:
        widgets.button(canvas, "1", (x + 120, y - 65), 110)
        widgets.button(canvas, "2", (x + 120, y + 65), 110)
    else:
        widgets.icon(canvas, "cross", (x + 120, y), 140)


def _draw_remote(canvas: Canvas, line: FRect, remote: ControllerStatus, nunchuk: bool) -> None:
    y = line.centery
    widgets.icon(canvas, "remote" if remote.connected else "unplugged", (line.left + 28, y), 50)
    if nunchuk:
        widgets.icon(canvas, "nunchuk", (line.left + 80, y), 50)
    canvas.text(remote.address, (line.left + 120, y), 30, INK, "midleft")
    canvas.text(remote.adapter, (line.left + 440, y), 30, FADED, "midleft", 290)
    state = _("Not connected")
    if remote.connected:
        state = f"{remote.rate_hz or 0:.0f} Hz ± {remote.jitter_ms or 0:.0f} ms"
    canvas.text(state, (line.right - 170, y), 30, INK, "midright", 280)
    if remote.connected and remote.battery is not None:
        widgets.battery(canvas, (line.right - 120, y), remote.battery)
        canvas.text(f"{remote.battery:.0%}", (line.right, y), 30, INK, "midright")
