"""Bluetooth without a radio: virtual adapters and remotes, over socket pairs.

with VirtualRadio() as radio, closing(Hub([Remotes(radio)])) as hub:
    remote = radio.add(PLUS, NUNCHUK)
    hub.search(True)
    ...
    remote.hand.tap(Control.FLIP)
    remote.nunchuk.swing(at=now() + 0.3)
"""

import errno
import os
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Self

from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.linux.radio import (
    CONTROL,
    INTERRUPT,
    MOST_LINKS,
    Adapter,
    Power,
    Sighting,
    Survey,
)
from jungle_motion.events import now
from tests.virtual_wii.models import ORIGINAL, Accessory, Model
from tests.virtual_wii.remote import VirtualRemote

SAMPLE_EVERY = 0.01


class VirtualRadio:
    def __init__(self, adapters: int = 1) -> None:
        names = [f"hci{number}" for number in range(adapters)]
        self.power = dict.fromkeys(names, Power.UP)
        self.most_links = dict.fromkeys(names, MOST_LINKS)  # that each adapter can hold
        self.remotes: list[VirtualRemote] = []
        self.inquiry_seconds, self.inquiring = 0.02, False
        self._closed = False
        self._air = threading.Thread(target=self._carry, name="virtual radio", daemon=True)
        self._air.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        self._air.join()
        for remote in self.remotes:
            remote.drop()

    def add(self, model: Model = ORIGINAL, accessory: Accessory | None = None) -> VirtualRemote:
        remote = VirtualRemote(f"00:19:1D:00:00:{len(self.remotes) + 1:02X}", model, accessory)
        self.remotes.append(remote)
        return remote

    def survey(self) -> Survey:
        return Survey(
            tuple(
                Adapter(name, f"00:AA:01:00:00:{number:02X}", power, self._links(name))
                for number, (name, power) in enumerate(self.power.items())
            )
        )

    def inquire(
        self, adapter: Adapter, access_code: int, enough: Callable[[], bool]
    ) -> Iterator[Sighting]:
        """Only the remotes that are waiting as it begins answer, which is the worst case."""
        self.inquiring, deadline = True, now() + self.inquiry_seconds
        for remote in list(self.remotes):
            if remote.discoverable and access_code in remote.model.inquiries:
                yield Sighting(remote.address, remote.model.device_class)
        while now() < deadline and not enough():
            time.sleep(0.005)
        self.inquiring = False

    def name(self, adapter: Adapter, address: str, enough: Callable[[], bool]) -> str | None:
        return self._remote(address).model.name

    def connect(
        self, adapter: Adapter, address: str, channel: int, give_up: threading.Event
    ) -> socket.socket:
        return self._page(adapter.name, address, channel)

    def open_plain(self, address: str, flags: int) -> int | None:
        """`cwiid_open` is these same three steps, on Bluetooth sockets."""
        try:
            with self._page("hci0", address, CONTROL) as control:
                interrupt = self._page("hci0", address, INTERRUPT)
                descriptors = control.detach(), interrupt.detach()
        except OSError:
            return None
        pointer: int | None = cwiid.library().cwiid_new(*descriptors, flags)
        return pointer

    def hang_up(self, address: str) -> None:
        self._remote(address).drop()

    def _remote(self, address: str) -> VirtualRemote:
        return next(remote for remote in self.remotes if remote.address == address)

    def _links(self, adapter: str) -> tuple[str, ...]:
        return tuple(remote.address for remote in self.remotes if remote.adapter == adapter)

    def _page(self, adapter: str, address: str, channel: int) -> socket.socket:
        remote = self._remote(address)
        if channel == CONTROL and len(self._links(adapter)) >= self.most_links[adapter]:
            raise OSError(errno.EMLINK, os.strerror(errno.EMLINK))
        if not (remote.discoverable if channel == CONTROL else remote.adapter == adapter):
            raise OSError(errno.EHOSTDOWN, os.strerror(errno.EHOSTDOWN))
        return remote.accept(adapter, channel)

    def _carry(self) -> None:
        due = now()
        while not self._closed:
            if not self.remotes:  # Windows has no `poll`, and its tests add no remote.
                time.sleep(SAMPLE_EVERY)
                continue
            waiting, owners = select.poll(), {}
            for remote in self.remotes:
                for channel in list(remote.channels.values()):
                    if (descriptor := channel.fileno()) >= 0:
                        waiting.register(descriptor, select.POLLIN)
                        owners[descriptor] = remote
            for descriptor, _ in waiting.poll(max(0.0, due - now()) * 1000):
                owners[descriptor].listen()
            if now() >= due:
                due = max(due + SAMPLE_EVERY, now())  # after a stall, no burst to catch up
                for remote in self.remotes:
                    remote.tick()
