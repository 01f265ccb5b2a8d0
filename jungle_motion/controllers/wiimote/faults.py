"""What can stand between a computer and its remotes, at which step, and how an owner mends it."""

import errno
from enum import StrEnum
from typing import NamedTuple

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


class Step(StrEnum):
    NAME = N_("asking its name")
    CONTROL_CHANNEL = N_("opening its control channel")
    DATA_CHANNEL = N_("opening its data channel")
    LIBCWIID = N_("handing it to libcwiid")
    PAIRING = N_("attaching it to Windows")
    HID_DEVICE = N_("opening its HID device")
    STATUS = N_("asking for its status")
    CALIBRATION = N_("reading its calibration")
    FIRST_SAMPLE = N_("waiting for its first motion report")


NO_ANSWER, HUNG_UP = N_("no answer"), N_("it hung up")


class Failure(NamedTuple):
    step: Step
    reason: str


class StepError(OSError):
    """An OSError that knows which step it came from."""

    def __init__(self, step: Step, error: OSError) -> None:
        super().__init__(*error.args)
        self.failure = Failure(step, explain(error))


def explain(error: OSError) -> str:
    """Such as "EHOSTDOWN 112: Host is down". hidapi's errors come with words alone."""
    if error.errno is None:
        return str(error)
    return f"{errno.errorcode.get(error.errno, 'errno')} {error.errno}: {error.strerror}"
