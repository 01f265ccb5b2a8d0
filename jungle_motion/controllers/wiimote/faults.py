"""What can stand between a computer and its remotes, and how an owner mends it."""

from enum import StrEnum

from jungle_motion.controllers.source import Fault
from jungle_motion.language import N_, _


class Problem(StrEnum):
    NO_LIBCWIID = "no-libcwiid"
    BAD_LIBCWIID = "bad-libcwiid"
    NO_BLUETOOTH = "no-bluetooth"
    NO_ADAPTER = "no-adapter"
    ADAPTER_DOWN = "adapter-down"
    ADAPTER_BLOCKED = "adapter-blocked"
    ADAPTER_SWITCHED_OFF = "adapter-switched-off"
    PAIRED_TO_DESKTOP = "paired-to-desktop"
    SEARCH_FAILED = "search-failed"
    CONNECTION_FAILED = "connection-failed"
    NO_HIDAPI = "no-hidapi"
    HIDRAW_FORBIDDEN = "hidraw-forbidden"


_WORDS = {
    Problem.NO_LIBCWIID: (
        N_("libcwiid is missing, so the game’s own driver times the remotes, less finely."),
        N_("Run: sudo apt install libcwiid1 (or libcwiid1t64)"),
    ),
    Problem.BAD_LIBCWIID: (
        N_("This libcwiid crashes, so the game’s own driver times the remotes, less finely."),
        N_("Install one that was built without _FORTIFY_SOURCE=3."),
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
    Problem.SEARCH_FAILED: (
        N_("Bluetooth cannot search ({reason})."),
        N_("Close the desktop’s Bluetooth settings, or plug the adapter in again."),
    ),
    Problem.CONNECTION_FAILED: (
        N_("Wii Remote {address} failed while {step} ({reason})."),
        N_("Try again. If that fails too, send us a report: jungle-motion doctor --report FILE"),
    ),
    Problem.NO_HIDAPI: (
        N_("hidapi does not work ({reason})."),
        N_("Install the game again."),
    ),
    Problem.HIDRAW_FORBIDDEN: (
        N_("The game may not open the DolphinBar."),
        N_("Save this line as {file}, then plug it in again: {rule}"),
    ),
}


def describe(problem: Problem, **facts: str) -> Fault:
    """The words are in the current language, with `facts` filled in."""
    cause, remedy = _WORDS[problem]
    return Fault(problem, _(cause).format(**facts), _(remedy).format(**facts))
