"""The steps of connecting a remote, so that the log and `doctor` can say which one failed."""

import errno
from enum import StrEnum
from typing import NamedTuple

from jungle_motion.language import N_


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
