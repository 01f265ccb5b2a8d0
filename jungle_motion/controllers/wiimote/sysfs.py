"""What /sys knows: radio kill switches, and remotes that the kernel's own driver has taken."""

from collections.abc import Iterable
from pathlib import Path

from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.radio import Power

SYS = Path("/sys")
HID_BUSES = {"0005": Problem.PAIRED_TO_DESKTOP, "0003": Problem.DOLPHINBAR}  # Bluetooth, USB
WII_REMOTES = ("057E:0306", "057E:0330")  # the original, the Plus


def blocking(adapter: str) -> Power | None:
    return _blocking((SYS / "class/bluetooth" / adapter).glob("rfkill*"))


def why_no_adapter() -> Problem:
    """A laptop's kill switch may take its adapter off the bus altogether."""
    switches = [s for s in SYS.glob("class/rfkill/*") if _read(s / "type") == "bluetooth"]
    match _blocking(switches):
        case Power.SWITCHED_OFF:
            return Problem.ADAPTER_SWITCHED_OFF
        case Power.BLOCKED:
            return Problem.ADAPTER_BLOCKED
    return Problem.NO_ADAPTER


def taken_remotes() -> list[Problem]:
    return [
        problem
        for bus, problem in HID_BUSES.items()
        if any(any(SYS.glob(f"bus/hid/devices/{bus}:{model}.*")) for model in WII_REMOTES)
    ]


def _blocking(switches: Iterable[Path]) -> Power | None:
    states = [(_read(switch / "hard"), _read(switch / "soft")) for switch in switches]
    if any(hard == "1" for hard, _ in states):
        return Power.SWITCHED_OFF
    return Power.BLOCKED if any(soft == "1" for _, soft in states) else None


def _read(file: Path) -> str:
    try:
        return file.read_text().strip()
    except OSError:  # unplugged while we looked
        return ""
