"""What /sys knows: radio kill switches, and remotes that the kernel's own driver has taken."""

from collections.abc import Iterable
from pathlib import Path

from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.linux.radio import Power

SYS = Path("/sys")
KERNEL_DRIVER = "wiimote"
REMOTE_NAME = "Nintendo RVL-CNT-01"
WII_U_PRO = "-UC"  # A Wii U Pro Controller's name ends in this. It plays as a gamepad.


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
    """The kernel's own driver would fight any other for a remote that the desktop has paired."""
    facts = [_facts(device) for device in SYS.glob("bus/hid/devices/*:057E:*")]
    names = [fact.get("HID_NAME", "") for fact in facts if fact.get("DRIVER") == KERNEL_DRIVER]
    taken = any(name.startswith(REMOTE_NAME) and not name.endswith(WII_U_PRO) for name in names)
    return [Problem.PAIRED_TO_DESKTOP] if taken else []


def kernel_drives(hidraw: str) -> bool:
    device = SYS / "class/hidraw" / Path(hidraw).name / "device"
    return _facts(device).get("DRIVER") == KERNEL_DRIVER


def _facts(device: Path) -> dict[str, str]:
    lines = _read(device / "uevent").splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line)


def _blocking(switches: Iterable[Path]) -> Power | None:
    states = [(_read(switch / "hard"), _read(switch / "soft")) for switch in switches]
    if any(hard == "1" for hard, _ in states):
        return Power.SWITCHED_OFF
    return Power.BLOCKED if any(soft == "1" for _, soft in states) else None


def _read(file: Path) -> str:
    try:
        return file.read_text(errors="replace").strip()
    except OSError:  # It was unplugged while we looked.
        return ""
