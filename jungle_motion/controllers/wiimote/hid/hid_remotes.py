"""The Wii Remotes behind a DolphinBar, or paired with the system, as one source of controllers."""

import logging
import sys
import threading
from contextlib import suppress
from functools import partial
from itertools import count

from jungle_motion.controllers.source import Fault, Guide, Health
from jungle_motion.controllers.wiimote.driver_link import DriverLink
from jungle_motion.controllers.wiimote.faults import Failure, Problem, Step, describe
from jungle_motion.controllers.wiimote.hid import hid_devices
from jungle_motion.controllers.wiimote.hid.hid_devices import HidDevice, Slots
from jungle_motion.controllers.wiimote.hid.windows_pairing import WindowsPairing
from jungle_motion.controllers.wiimote.remote_source import (
    WAYS_TO_JOIN,
    RemoteSource,
    press_1_and_2,
)
from jungle_motion.language import _

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # While searching, new devices and empty slots are tried this often, in seconds.
SLOTS = 4
UDEV_FILE = "/etc/udev/rules.d/70-dolphinbar.rules"
UDEV_RULE = 'KERNEL=="hidraw*", KERNELS=="*:057E:0306.*|*:057E:0330.*", TAG+="uaccess"'


class HidLink(DriverLink):
    """A device that never answers is no failure. It is an empty slot, or a remote that is off."""

    @property
    def failure(self) -> Failure | None:
        return None if self.step is Step.STATUS else super().failure

    def _log_end(self) -> None:
        """An empty slot is tried every second, so `HidRemotes` logs it only when that is news."""
        if self.step not in (Step.HID_DEVICE, Step.STATUS):
            super()._log_end()


class HidRemotes(RemoteSource):
    def __init__(self) -> None:
        super().__init__()
        self._devices: list[HidDevice] | None = None  # It is None until the first look.
        self._error: str | None = None
        self._names: dict[bytes, str] = {}
        self._latest_links: dict[str, HidLink] = {}
        self._outcomes: dict[str, str] = {}
        self._searching = self._stopped = False
        self._wake = threading.Event()
        self._busy = threading.Lock()
        self._slots = Slots()
        self._pairing = WindowsPairing() if sys.platform == "win32" else None

    def start(self) -> None:
        # On macOS, hidapi ties itself to the thread that imports it, and crashes at exit if that
        # thread has ended. `_look` reports a failure.
        with suppress(ImportError, OSError):
            hid_devices.hidapi()
        if self._pairing:
            self._pairing.start()
        super().start()

    def search(self, on: bool) -> None:
        if on != self._searching:
            self._searching = on
            self._wake.set()
            if self._pairing:
                self._pairing.search(on)

    def health(self) -> Health:
        devices, pairing = self._devices, self._pairing
        if devices is None or (pairing and pairing.has_radio is None):
            return Health(known=False, can_connect=False)
        faults: list[Fault] = []
        if self._error:
            faults.append(describe(Problem.NO_HIDAPI, reason=self._error))
        if any(device.forbidden for device in devices):
            faults.append(describe(Problem.HIDRAW_FORBIDDEN, file=UDEV_FILE, rule=UDEV_RULE))
        usable = [device for device in devices if not device.forbidden]
        pairs = bool(pairing and pairing.has_radio)
        invitation, guide = _how_to_connect(usable, pairs)
        remedy = _("A DolphinBar must be in mode 4.")
        if pairs:
            remedy = _("No luck with 1+2? Try the red SYNC button, and fresh batteries.")
        return Health(
            can_connect=not self._error,
            faults=faults + self._connection_faults(pairing.failures if pairing else None),
            advice=self._ignored_extension(),
            invitation=invitation,
            remedy=None if usable else remedy,
            guide=guide,
            ways_to_join=WAYS_TO_JOIN if usable or pairs else (),
            facts={"hid_remotes": sorted(self._names.values())},
        )

    def _find(self) -> None:
        while not self._stopped:
            self._wake.clear()
            with self._busy:
                self._look()
                if self._searching and not self._stopped:
                    self._connect_all()
            self._wake.wait(LOOK_EVERY if self._searching else None)

    def _stop_finding(self) -> bool:
        self._stopped = True
        self._wake.set()
        if self._pairing:
            self._pairing.stop()
        idle = not self._busy.locked()
        self._slots.keep_only(())
        return idle

    def _look(self) -> None:
        try:
            devices, error = hid_devices.find_devices(), None
        except (ImportError, OSError) as failure:
            devices, error = [], str(failure)
            if error != self._error:
                log.warning("hidapi does not work: %s", error)
        names = {each.path: self._names[each.path] for each in devices if each.path in self._names}
        for device in devices:
            if device.path not in names or device.address:
                names[device.path] = _name(device, set(names.values()))
            if self._names.get(device.path) != names[device.path]:
                log.info(
                    "%s: found at %s", names[device.path], device.path.decode(errors="replace")
                )
        with self._lock:
            for gone in self._failures.keys() - names.values():
                del self._failures[gone]
        self._slots.keep_only({device.path for device in devices if device.slot is not None})
        self._names, self._error, self._devices = names, error, devices

    def _connect_all(self) -> None:
        for device in self._devices or ():
            name = self._names[device.path]
            earlier = self._latest_links.get(name)
            if device.forbidden or (earlier and not earlier.over):
                continue
            if earlier:
                self._log_outcome(earlier)
            via = "paired" if device.slot is None else "DolphinBar"
            link = HidLink(name, via, partial(self._slots.open, device))
            self._latest_links[name] = link
            self._adopt(link)

    def _log_outcome(self, link: HidLink) -> None:
        outcome = f"{link.step}: {link.ended_by}"
        is_news = outcome != self._outcomes.get(link.address)
        if is_news and link.step in (Step.HID_DEVICE, Step.STATUS):
            log.info("%s: passed over, after %s", link.address, outcome)
        self._outcomes[link.address] = outcome


def _name(device: HidDevice, taken: set[str]) -> str:
    """A slot keeps its name when the bar is plugged in again. A second bar's slots are 5 to 8."""
    if device.address:
        return device.address
    if device.slot is None:
        names = (f"paired-{number}" for number in count(1))
    else:
        names = (f"dolphinbar-{number}" for number in count(device.slot + 1, SLOTS))
    return next(name for name in names if name not in taken)


def _how_to_connect(devices: list[HidDevice], pairs: bool) -> tuple[str | None, Guide]:
    """`pairs` says that the game can attach a remote to the system by itself."""
    if any(device.slot is not None for device in devices):
        sync = _("To connect a Wii Remote, press SYNC on the DolphinBar, then on the remote.")
        return sync, Guide("DolphinBar", "dolphinbar", _("SYNC on both"))
    if pairs:
        return press_1_and_2()
    if sys.platform == "win32":
        turn_on = _("To connect a Wii Remote, turn Bluetooth on, then press 1+2.")
        return turn_on, Guide(_("Wii Remote"), "remote", _("Turn Bluetooth on"))
    if sys.platform == "darwin":
        pair = _("To connect a Wii Remote, pair it with the WiimotePair app.")
        return pair, Guide(_("Wii Remote"), "remote", _("Pair it first"))
    return None, Guide("DolphinBar", "dolphinbar")
