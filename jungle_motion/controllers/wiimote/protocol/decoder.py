"""One remote's reports, as the events of two controllers."""

from jungle_motion.controllers import stick
from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.protocol import devices
from jungle_motion.controllers.wiimote.protocol.extension import Extension
from jungle_motion.controllers.wiimote.protocol.reports import (
    Calibration,
    NunchukReading,
    Plugged,
    Procedure,
    Report,
    Status,
    read_calibration,
)
from jungle_motion.events import (
    Battery,
    Button,
    Connected,
    Control,
    ControllerEvent,
    Lost,
    Sample,
)

REMOTE_CALIBRATION = 0x16
# libcwiid passes the button bits on as the remote sends them, so its names suit both drivers.
BUTTONS = {
    Control.FLIP: cwiid.BTN_A,
    Control.GRAB: cwiid.BTN_B,
    Control.SPARE_1: cwiid.BTN_1,
    Control.SPARE_2: cwiid.BTN_2,
    Control.SPARE_3: cwiid.BTN_PLUS,
    Control.SPARE_4: cwiid.BTN_MINUS,
    Control.PAUSE: cwiid.BTN_HOME,
    Control.UP: cwiid.BTN_UP,
    Control.DOWN: cwiid.BTN_DOWN,
    Control.LEFT: cwiid.BTN_LEFT,
    Control.RIGHT: cwiid.BTN_RIGHT,
}
NUNCHUK_BUTTONS = {Control.FLIP: cwiid.NUNCHUK_BTN_C, Control.FLIP_OR_GRAB: cwiid.NUNCHUK_BTN_Z}
STICK_CENTRE, STICK_REACH = 128, 96
# A Nunchuk has no Home button, and C and Z would flip or foul. So it pauses when its stick is held
# down for this many seconds.
HOLD_TO_PAUSE = 1.0
# A loose plug gives these readings. If they were believed, they would be a wild swing and a foul.
BLANKS = (((255, 255), (255, 255, 255)), ((0, 0), (0, 0, 0)))
MOST_BLANKS = 60  # A Nunchuk is lost after this many blank reports in a row, or 0.6 s.


class _Buttons:
    """Finds presses and releases. The 1+2 that are held at the start are not presses."""

    def __init__(self, controller: str, held: list[Control]) -> None:
        self._controller = controller
        self._held = held
        self._pressed: list[Control] = []

    def edges(self, t: float, held: list[Control]) -> list[Button]:
        released = [control for control in self._pressed if control not in held]
        fresh = [control for control in held if control not in self._held]
        self._held = held
        self._pressed = [control for control in self._pressed if control in held] + fresh
        return [Button(t, self._controller, c, c in fresh) for c in released + fresh]


class Decoder:
    def __init__(self, address: str, via: str) -> None:
        self.via = via
        self.extension = Extension(Plugged.NOTHING)
        self._calibration: Calibration = (None, None)
        self._address, self._nunchuk_id = address, f"{address}/nunchuk"
        # Each of these two is None unless that controller is connected.
        self._remote: _Buttons | None = None
        self._nunchuk: _Buttons | None = None
        self._statuses: list[Status] = []
        self._held: list[Control] = []
        self._stick: Control | None = None
        self._stick_since = 0.0
        self._blanks = 0

    def calibrate(self) -> Procedure:
        self._calibration = yield from read_calibration(REMOTE_CALIBRATION)

    def status(self, status: Status) -> None:
        """A status has no stamp, so it takes effect with the next report, which follows at once."""
        self._statuses.append(status)

    def report(self, t: float, report: Report) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        if report.buttons is not None:
            self._held = _named(report.buttons, BUTTONS)
            if self._remote:
                events += self._remote.edges(t, self._held)
        if report.acc is None:
            return events
        if not self._remote:  # A remote counts as connected only once it streams.
            self._remote = _Buttons(self._address, self._held)
            events.append(Connected(t, devices.remote(self._address, *self._calibration), self.via))
        events.append(Sample(t, self._address, *report.acc))
        while self._statuses:
            events += self._apply(t, self._statuses.pop(0))
        if self.extension.calibration:
            events += self._nunchuk_events(t, report.nunchuk)
        return events

    def lose(self, t: float) -> list[ControllerEvent]:
        events: list[ControllerEvent] = [Lost(t, self._address)] if self._remote else []
        self._remote = None
        return events + self._lose_nunchuk(t)

    def _apply(self, t: float, status: Status) -> list[ControllerEvent]:
        events: list[ControllerEvent] = [Battery(t, self._address, status.charge)]
        if status.plugged is not self.extension.plugged:
            self.extension, self._blanks = Extension(status.plugged), 0
            events += self._lose_nunchuk(t)
        return events

    def _nunchuk_events(self, t: float, reading: NunchukReading | None) -> list[ControllerEvent]:
        blank = reading is None or reading[:2] in BLANKS
        self._blanks = self._blanks + 1 if blank else 0
        self.extension.asleep = self._blanks >= MOST_BLANKS
        if self.extension.asleep:
            return self._lose_nunchuk(t)
        if not reading or blank or not (calibration := self.extension.calibration):
            return []
        held = _named(reading.buttons, NUNCHUK_BUTTONS) + self._stick_controls(t, reading)
        events: list[ControllerEvent] = []
        if not self._nunchuk:
            self._nunchuk = _Buttons(self._nunchuk_id, held)
            events.append(Connected(t, devices.nunchuk(self._address, *calibration), self.via))
        return [*events, *self._nunchuk.edges(t, held), Sample(t, self._nunchuk_id, *reading.acc)]

    def _stick_controls(self, t: float, reading: NunchukReading) -> list[Control]:
        x, y = ((count - STICK_CENTRE) / STICK_REACH for count in reading.stick)
        before, self._stick = self._stick, stick.direction(x, y, self._stick)
        if self._stick is not before:
            self._stick_since = t
        if self._stick is Control.DOWN and t - self._stick_since >= HOLD_TO_PAUSE:
            return [Control.DOWN, Control.PAUSE]
        return [self._stick] if self._stick else []

    def _lose_nunchuk(self, t: float) -> list[ControllerEvent]:
        was_connected, self._nunchuk = self._nunchuk, None
        return [Lost(t, self._nunchuk_id)] if was_connected else []


def _named(bits: int, masks: dict[Control, int]) -> list[Control]:
    return [control for control, mask in masks.items() if bits & mask]
