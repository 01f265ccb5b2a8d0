"""The real radio: Linux's Bluetooth stack."""

import contextlib
import ctypes
import errno
import os
import select
import socket
import threading
from collections.abc import Iterator
from pathlib import Path

from jungle_motion.controllers.wiimote import bluez, cwiid, sysfs
from jungle_motion.controllers.wiimote.bluez import checked, libbluetooth, libc, packed, spelled
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.radio import Adapter, Power, Sighting, Survey
from jungle_motion.events import now

INQUIRY_LENGTH = 2  # in units of 1.28 s; less does not cover a whole train of frequencies
MOST_SIGHTINGS = 255
PAGE_SECONDS = 8  # the adapter gives up on an absent remote after 5.12 s


class Bluetooth:
    def survey(self) -> Survey:
        taken = sysfs.taken_remotes()
        try:
            hci = socket.socket(bluez.AF_BLUETOOTH, socket.SOCK_RAW, bluez.BTPROTO_HCI)
        except OSError:
            return Survey((), (Problem.NO_BLUETOOTH, *taken))
        with hci:
            adapters = tuple(_adapters(hci))
        return Survey(adapters, tuple(taken if adapters else [sysfs.why_no_adapter(), *taken]))

    def inquire(self, adapter: Adapter, access_code: int) -> list[Sighting]:
        answers = (bluez.InquiryInfo * MOST_SIGHTINGS)()
        count = libbluetooth().hci_inquiry(
            _number(adapter),
            INQUIRY_LENGTH,
            MOST_SIGHTINGS,
            access_code.to_bytes(3, "little"),
            ctypes.byref(ctypes.pointer(answers)),
            bluez.IREQ_CACHE_FLUSH,
        )
        return [
            Sighting(spelled(answer.bdaddr), int.from_bytes(answer.dev_class, "little"))
            for answer in answers[: checked(count)]
        ]

    def name(self, adapter: Adapter, address: str) -> str | None:
        lib, name = libbluetooth(), ctypes.create_string_buffer(249)
        if (device := lib.hci_open_dev(_number(adapter))) < 0:
            return None
        failed = lib.hci_read_remote_name(device, packed(address), 248, name, PAGE_SECONDS * 1000)
        lib.hci_close_dev(device)
        return None if failed else name.value.decode(errors="replace")

    def connect(
        self, adapter: Adapter, address: str, channel: int, give_up: threading.Event
    ) -> socket.socket:
        link = socket.socket(bluez.AF_BLUETOOTH, socket.SOCK_SEQPACKET, bluez.BTPROTO_L2CAP)
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(link.close)
            link.setblocking(False)
            checked(libc().bind(link.fileno(), *_l2cap(adapter.address, 0)))
            with contextlib.suppress(BlockingIOError):
                checked(libc().connect(link.fileno(), *_l2cap(address, channel)))
            if code := _outcome(link, give_up):
                raise OSError(code, os.strerror(code))
            link.setblocking(True)
            on_failure.pop_all()
        return link

    def open_plain(self, address: str, flags: int) -> int | None:
        pointer: int | None = cwiid.library().cwiid_open(packed(address), flags)
        return pointer

    def hang_up(self, address: str) -> None:
        """libcwiid does not give its sockets away, so they are found by their peer."""
        for entry in Path("/proc/self/fd").iterdir():
            with contextlib.suppress(OSError):  # closed meanwhile, or not connected
                if entry.is_socket():
                    _shut_down_if_to(address, int(entry.name))


def _adapters(hci: socket.socket) -> Iterator[Adapter]:
    for number in range(bluez.HCI_MAX_DEV):
        info = bluez.HciDevInfo(dev_id=number)
        listed = bluez.HciConnListReq(dev_id=number, conn_num=bluez.LISTED_LINKS)
        if libc().ioctl(hci.fileno(), bluez.HCIGETDEVINFO, ctypes.byref(info)):
            continue
        libc().ioctl(hci.fileno(), bluez.HCIGETCONNLIST, ctypes.byref(listed))
        links = [c.bdaddr for c in listed.conn_info[: listed.conn_num] if c.type == bluez.ACL_LINK]
        name = info.name.decode()
        power = sysfs.blocking(name) or (Power.UP if info.flags >> bluez.HCI_UP & 1 else Power.DOWN)
        yield Adapter(name, spelled(info.bdaddr), power, tuple(map(spelled, links)))


def _number(adapter: Adapter) -> int:
    return int(adapter.name.removeprefix("hci"))


def _l2cap(address: str, channel: int) -> tuple[bytes, int]:
    whole = bytes(bluez.SockaddrL2(bluez.AF_BLUETOOTH, channel, bluez.Bdaddr(*packed(address))))
    return whole, len(whole)


def _outcome(link: socket.socket, give_up: threading.Event) -> int:
    """The errno with which a connection in progress ends, or 0."""
    waiting = select.poll()
    waiting.register(link, select.POLLOUT)
    deadline = now() + PAGE_SECONDS
    while not waiting.poll(100):
        if give_up.is_set() or now() > deadline:
            return errno.ETIMEDOUT
    return link.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)


def _shut_down_if_to(address: str, descriptor: int) -> None:
    copy = os.dup(descriptor)  # so that the number cannot change hands after the check
    peer = bluez.SockaddrL2()
    libc().getpeername(copy, ctypes.byref(peer), ctypes.byref(ctypes.c_int(ctypes.sizeof(peer))))
    if peer.l2_family == bluez.AF_BLUETOOTH and spelled(peer.l2_bdaddr) == address:
        libc().shutdown(copy, int(socket.SHUT_RDWR))
    os.close(copy)
