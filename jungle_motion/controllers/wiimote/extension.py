"""Whatever is in a remote's socket: a Nunchuk to calibrate, or something to name and ignore."""

from dataclasses import dataclass

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote.handle import Handle
from jungle_motion.devices import Counts
from jungle_motion.language import N_

Calibration = tuple[Counts, Counts] | tuple[None, None]  # the readings at 0 g and 1 g

REMOTE_CALIBRATION, NUNCHUK_CALIBRATION, IDENTIFIER = 0x16, 0xA40020, 0xA400FE
WAKE_UP = ((0xA400F0, 0x55), (0xA400FB, 0x00))
NOT_READY = b"\xff\xff"
NUNCHUK = b"\x00\x00"
NAMES = {  # by the identifier's last two bytes
    b"\x01\x01": N_("Classic Controller"),
    b"\x01\x03": N_("guitar, drums or turntable"),
    b"\x01\x11": N_("Taiko drum"),
    b"\x01\x12": N_("uDraw tablet"),
    b"\x00\x13": N_("Drawsome tablet"),
    b"\x04\x05": N_("MotionPlus"),
}
UNHEARD_OF = N_("unknown accessory")


@dataclass
class Extension:
    """One plugging-in. The decoder makes it, and the link's worker fills it in."""

    kind: cwiid.Ext
    calibration: Calibration | None = None  # a Nunchuk's, once it has been read
    name: str | None = None  # anything else's
    asleep: bool = False  # libcwiid takes it for a Nunchuk, but it sends no readings

    @property
    def needs_examining(self) -> bool:
        if self.kind is cwiid.Ext.NUNCHUK:
            return self.asleep or self.calibration is None
        return self.kind is not cwiid.Ext.NONE and self.name is None

    def examine(self, handle: Handle) -> None:
        if self.kind is cwiid.Ext.NUNCHUK:
            if self.asleep:
                _wake(handle)
            self.calibration = read_calibration(handle, cwiid.RW_REG, NUNCHUK_CALIBRATION)
            return
        if self.kind is cwiid.Ext.UNKNOWN:
            # libcwiid gives up if a D-pad button is held, or on a copy's odd first identifier.
            _wake(handle)
        identifier = handle.read(cwiid.RW_REG, IDENTIFIER, 2) or NOT_READY
        if identifier in (NUNCHUK, NOT_READY):
            handle.request_status()  # which makes libcwiid look again
        else:
            self.name = NAMES.get(identifier, UNHEARD_OF)


def read_calibration(handle: Handle, space: int, offset: int) -> Calibration:
    block = handle.read(space, offset, 7)
    if block is None:
        return None, None
    return (block[0], block[1], block[2]), (block[4], block[5], block[6])


def _wake(handle: Handle) -> None:
    for register, value in WAKE_UP:
        handle.write_register(register, value)
