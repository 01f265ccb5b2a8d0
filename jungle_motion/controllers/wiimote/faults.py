"""What can stand between a computer and its remotes, and how an owner mends it."""

from enum import StrEnum

from jungle_motion.controllers.source import Fault
from jungle_motion.language import N_, _


class Problem(StrEnum):
    NOT_LINUX = "not-linux"
    NO_LIBCWIID = "no-libcwiid"
    NO_BLUETOOTH = "no-bluetooth"
    NO_ADAPTER = "no-adapter"
    ADAPTER_DOWN = "adapter-down"
    ADAPTER_BLOCKED = "adapter-blocked"
    ADAPTER_SWITCHED_OFF = "adapter-switched-off"
    PAIRED_TO_DESKTOP = "paired-to-desktop"
    DOLPHINBAR = "dolphinbar"


_WORDS = {
    Problem.NOT_LINUX: (
        N_("Wii Remotes need Linux."),
        N_("Play with gamepads and the keyboard here."),
    ),
    Problem.NO_LIBCWIID: (
        N_("The Wii Remote library is missing."),
        N_("Run: sudo apt install libcwiid1 (or libcwiid1t64)"),
    ),
    Problem.NO_BLUETOOTH: (
        N_("This system has no Bluetooth."),
        N_("Plug in a USB adapter, or run: sudo modprobe bluetooth"),
    ),
    Problem.NO_ADAPTER: (
        N_("There is no Bluetooth adapter."),
        N_("Plug in a USB Bluetooth adapter."),
    ),
    Problem.ADAPTER_DOWN: (
        N_("A Bluetooth adapter is off."),
        N_("Turn Bluetooth on, or run: bluetoothctl power on"),
    ),
    Problem.ADAPTER_BLOCKED: (
        N_("Bluetooth is blocked."),
        N_("Leave flight mode, or run: rfkill unblock bluetooth"),
    ),
    Problem.ADAPTER_SWITCHED_OFF: (
        N_("A switch on the computer blocks Bluetooth."),
        N_("Use its wireless switch or key, or its firmware settings."),
    ),
    Problem.PAIRED_TO_DESKTOP: (
        N_("The desktop has taken a Wii Remote."),
        N_("Remove it in the Bluetooth settings, then press 1+2."),
    ),
    Problem.DOLPHINBAR: (
        N_("A DolphinBar keeps its remotes to itself."),
        N_("Unplug it, and use a Bluetooth adapter."),
    ),
}


def describe(problem: Problem) -> Fault:
    """In the current language."""
    cause, remedy = _WORDS[problem]
    return Fault(problem, _(cause), _(remedy))
