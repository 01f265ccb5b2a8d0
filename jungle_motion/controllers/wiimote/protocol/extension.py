"""Whatever is in a remote's socket: a Nunchuk to calibrate, or something to name and ignore."""

from dataclasses import dataclass

from jungle_motion.controllers.wiimote.protocol.reports import (
    Calibration,
    Plugged,
    Procedure,
    Read,
    Write,
    read_calibration,
)
from jungle_motion.language import N_

INITIALISE = (Write(0xA400F0, 0x55), Write(0xA400FB, 0x00))
IDENTIFY = Read(0xA400FE, 2)
NUNCHUK_CALIBRATION = 0xA40020
NUNCHUK, NOT_READY = b"\x00\x00", b"\xff\xff"
NAMES = {
    b"\x01\x01": N_("Classic Controller"),
    b"\x01\x03": N_("guitar, drums or turntable"),
    b"\x01\x11": N_("Taiko drum"),
    b"\x01\x12": N_("uDraw tablet"),
    b"\x00\x13": N_("Drawsome tablet"),
    b"\x04\x05": N_("MotionPlus"),
}
UNHEARD_OF = N_("unknown accessory")
# A plug that is only half in can give a garbled identifier, so a strange one is read again.
MOST_STRANGE_IDENTIFIERS = 3


@dataclass
class Extension:
    """One plugging-in. The decoder makes it, and `examine` fills it in."""

    plugged: Plugged
    calibration: Calibration | None = None  # It is set once a Nunchuk has been recognised.
    name: str | None = None  # It is set once anything else has been recognised.
    asleep: bool = False  # A Nunchuk that has lost its initialisation sends blank readings.
    _strange_identifiers: int = 0

    @property
    def needs_examining(self) -> bool:
        if self.plugged is Plugged.NOTHING or self.name:
            return False
        return self.asleep or self.calibration is None

    def examine(self) -> Procedure:
        """Always initialises first: until then, some Nunchuks give another identifier."""
        for write in INITIALISE:  # noqa: UP028, because a tuple cannot be sent the answers.
            yield write
        identifier = (yield IDENTIFY) or NOT_READY
        if identifier == NUNCHUK:
            self.calibration = yield from read_calibration(NUNCHUK_CALIBRATION)
        elif identifier in NAMES:
            self.name = NAMES[identifier]
        elif identifier != NOT_READY:
            self._strange_identifiers += 1
            if self._strange_identifiers >= MOST_STRANGE_IDENTIFIERS:
                self.name = UNHEARD_OF
