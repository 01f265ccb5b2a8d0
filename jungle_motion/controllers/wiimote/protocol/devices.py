"""What a Wii Remote and a Nunchuk say of themselves."""

from jungle_motion.devices import ButtonNames, Counts, Device
from jungle_motion.language import N_
from jungle_motion.motion.sensor import calibrated, usual_accelerometer

# Bit 0 is the left LED. Numbered 1 to 4, the lit ones add up to the seat's number.
SEAT_LIGHTS = (0b0001, 0b0010, 0b0100, 0b1000, 0b1001, 0b1010, 0b1100, 0b1101)
NO_SEAT_LIGHTS = 0b1111
_LATENESS = 0.5  # After a dropout, a remote's reports can come in a burst, this many seconds late.
_REMOTE, _NUNCHUK = usual_accelerometer("remote"), usual_accelerometer("nunchuk")


def remote(address: str, zero: Counts | None = None, one: Counts | None = None) -> Device:
    return Device(
        address,
        "remote",
        ButtonNames("A", "B", "Home"),
        calibrated(_REMOTE, zero, one),
        swings=True,
        lateness=_LATENESS,
        arrows=True,
        rumbles=True,
        lights=SEAT_LIGHTS,
        remedy=N_("Check the batteries, then press 1 and 2 together."),
    )


def nunchuk(address: str, zero: Counts | None = None, one: Counts | None = None) -> Device:
    """`address` is its remote's."""
    return Device(
        f"{address}/nunchuk",
        "nunchuk",
        ButtonNames("C", "Z", "↓ (1 s)"),
        calibrated(_NUNCHUK, zero, one),
        swings=True,
        lateness=_LATENESS,
        cabled_to=address,
        arrows=True,
        remedy=N_("Plug the Nunchuk back in."),
    )
