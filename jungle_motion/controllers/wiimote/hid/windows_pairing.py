"""Connects to Windows any remote whose 1+2 are pressed. hidapi then finds it as a HID device.

Windows' own settings ask for a PIN that cannot be typed. A remote that is attached without one is
remembered, but can never connect again once it has been off. So it is forgotten, and found afresh.
"""

import logging
import math
import threading

from jungle_motion.controllers.wiimote import search, sysfs
from jungle_motion.controllers.wiimote.faults import Failure, Step, explain
from jungle_motion.controllers.wiimote.hid import windows_bluetooth
from jungle_motion.controllers.wiimote.hid.windows_bluetooth import DeviceInfo, WindowsRadio
from jungle_motion.events import now

log = logging.getLogger(__name__)

REMOTE_NAME = "Nintendo RVL-CNT-01"

# These are both in seconds.
LOOK_EVERY = 0.5
ATTACHING_TAKES = 10.0  # For up to this long, a new remote is remembered but not yet connected.


class WindowsPairing:
    def __init__(self) -> None:
        self.has_radio: bool | None = None  # It is None until the first look.
        self.failures: dict[str, Failure] = {}  # by address; it is replaced, and never changed
        self._attached_at: dict[str, float] = {}
        self._inquired_at = -math.inf
        self._searching = self._stopped = False
        self._wake = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="remote pairing", daemon=True).start()

    def search(self, on: bool) -> None:
        self._searching = on
        self._wake.set()

    def stop(self) -> None:
        """It does not wait, because Windows cannot cut an inquiry short."""
        self._stopped = True
        self._wake.set()

    def _run(self) -> None:
        try:
            windows_bluetooth.libraries()
        except OSError as error:
            log.info("This Windows has no Bluetooth: %s", error)
            self.has_radio = False
            return
        while not self._stopped:
            self._wake.clear()
            with windows_bluetooth.open_radio() as radio:
                self.has_radio = radio is not None
                if radio and self._searching:
                    self._look(radio)
            self._wake.wait(LOOK_EVERY if self._searching else None)

    def _look(self, radio: WindowsRadio) -> None:
        known = radio.devices()
        # An inquiry takes air time from every link, and any link may be a player's.
        if any(each.connected for each in known) and now() < self._inquired_at + search.REST:
            return
        for remote in self._unconnected_remotes(known):
            # One that was paired with a PIN, by another program, connects by itself.
            if remote.remembered and not remote.authenticated:
                self._forget(radio, remote)
        seen_before = {each.address: list(each.seen_at) for each in known}
        heard = self._unconnected_remotes(radio.devices(inquire=True))
        self._inquired_at = now()
        answered = {r.address for r in heard if list(r.seen_at) != seen_before.get(r.address)}
        self._attach_all(radio, heard, answered)

    def _attach_all(self, radio: WindowsRadio, heard: list[DeviceInfo], answered: set[str]) -> None:
        """Windows also lists remotes that have gone quiet. It is slow to give up on each."""
        failures = {}
        for remote in sorted(heard, key=lambda remote: remote.address not in answered):
            address = remote.address
            if self._stopped:
                return
            if remote.remembered:
                if address in answered:  # It wants a new pairing, and the old one is in the way.
                    self._forget(radio, remote)
            elif (failure := self._attach(radio, remote)) and (
                address in answered or address in self.failures
            ):
                failures[address] = failure
        self.failures = failures

    def _unconnected_remotes(self, devices: list[DeviceInfo]) -> list[DeviceInfo]:
        """It leaves out those that Windows is still busy attaching."""
        for device in devices:
            if device.connected:
                self._attached_at.pop(device.address, None)
        return [
            device
            for device in devices
            if device.name.startswith(REMOTE_NAME)
            and not device.name.endswith(sysfs.WII_U_PRO)
            and not device.connected
            and now() > self._attached_at.get(device.address, -math.inf) + ATTACHING_TAKES
        ]

    def _forget(self, radio: WindowsRadio, remote: DeviceInfo) -> None:
        try:
            radio.forget(remote)
        except OSError as error:
            log.warning("%s: Windows will not forget it: %s", remote.address, error)
        else:
            log.info("%s: forgotten, so that it can be found afresh", remote.address)

    def _attach(self, radio: WindowsRadio, remote: DeviceInfo) -> Failure | None:
        try:
            radio.attach(remote)
        except OSError as error:
            log.info("%s: failed while %s: %s", remote.address, Step.PAIRING, error)
            return Failure(Step.PAIRING, explain(error))
        log.info("%s: attached to Windows", remote.address)
        self._attached_at[remote.address] = now()
        return None
