"""Buttons by the names that are printed on them, since "flip" means nothing to a newcomer."""

from collections.abc import Iterable

from jungle_motion.devices import Device
from jungle_motion.language import _
from jungle_motion.referee.setup import Seat

_LONGEST = 36  # letters in a list of buttons


def one_of(buttons: Iterable[str]) -> str:
    """Such as "A, C or Z". A list that is too long to read keeps its first few."""
    names = [_quoted(_(button)) for button in dict.fromkeys(buttons) if button]
    if not names:
        return _("your flip button")
    *others, last = names
    if len(", ".join(names)) > _LONGEST:
        return ", ".join(names[:3]) + "…"
    return _("{others} or {last}").format(others=", ".join(others), last=last) if others else last


def flip_buttons(devices: Iterable[Device]) -> str:
    return one_of(device.buttons.flip for device in devices)


def players_flip_buttons(seats: Iterable[Seat]) -> str:
    return flip_buttons(seat.device for seat in seats if not seat.bot)


def one_of_each_kind(devices: Iterable[Device]) -> list[Device]:
    """Any spare controller will do, so there is no need to name all eight pairs of keys."""
    firsts: dict[str, Device] = {}
    for device in devices:
        firsts.setdefault(device.kind, device)
    return list(firsts.values())


def confirm_button(device: Device | None) -> str:
    """Without a device, it is the menu keys'."""
    return flip_buttons([device]) if device else _("Enter")


def how_to_grab(seats: Iterable[Seat]) -> str:
    """Such as "swing, or press X". It is empty if these seats are all bots'."""
    people = [seat for seat in seats if not seat.bot]
    buttons = [seat.device.buttons.grab for seat in people if not seat.swings]
    if not buttons:
        return _("swing!") if people else ""
    text = _("press {button}!") if len(buttons) == len(people) else _("swing, or press {button}!")
    return text.format(button=one_of(buttons))


def _quoted(name: str) -> str:
    """A key such as the full stop would pass for punctuation."""
    return (
        _("“{key}”").format(key=name)
        if name.isascii() and not any(map(str.isalnum, name))
        else name
    )
