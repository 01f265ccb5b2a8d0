"""A seat's status as the page gets it: plain strings, in the phone's own language."""

from jungle_motion.controllers.source import Asking, SeatStatus
from jungle_motion.language import said


def worded(seat: SeatStatus, language: str) -> dict[str, object]:
    return seat._asdict() | {
        "line": seat.line and said(seat.line, language),
        "notice": seat.notice and said(seat.notice, language),
        "badge": seat.badge and said(seat.badge, language),
        "asking": seat.asking and _question(seat.asking, language),
    }


def _question(asking: Asking, language: str) -> dict[str, object]:
    choices = [each._asdict() | {"label": said(each.label, language)} for each in asking.choices]
    return {"text": said(asking.text, language), "choices": choices, "chosen": asking.chosen}
