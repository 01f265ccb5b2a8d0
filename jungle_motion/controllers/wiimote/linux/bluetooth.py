"""The real radio: Linux's Bluetooth stack."""

import contextlib
import ctypes
import errno
import os
import select
import socket
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from jungle_motion.controllers.wiimote import sysfs
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.linux import bluez, hci
from jungle_motion.controllers.wiimote.linux.bluez import checked, libc, packed, spelled
from jungle_motion.controllers.wiimote.linux.radio import Adapter, Power, Sighting, Survey
from jungle_motion.events import now


class Bluetooth:
    def survey(self) -> Survey:
        taken = sysfs.taken_remotes()
        try:
            stack = hci.open_socket()
        except OSError:
            return Survey((), (Problem.NO_BLUETOOTH, *taken))
        with stack:
            adapters = tuple(_adapters(stack))
        return Survey(adapters, tuple(taken if adapters else [sysfs.why_no_adapter(), *taken]))

    def inquire(
        self, adapter: Adapter, access_code: int, enough: Callable[[], bool]
    ) -> Iterator[Sighting]:
        with hci.opened(_number(adapter)) as channel:
            yield from hci.inquire(channel, access_code, enough)

    def name(self, adapter: Adapter, address: str, enough: Callable[[], bool]) -> str | None:
        with hci.opened(_number(adapter)) as channel:
            return hci.read_name(channel, address, enough)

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
            with contextlib.suppress(OSError):  # It may be closed by now, or not connected.
                if entry.is_socket():
                    _hang_up_on(address, int(entry.name))


def _adapters(stack: socket.socket) -> Iterator[Adapter]:
    for number in range(bluez.HCI_MAX_DEV):
        info = bluez.HciDevInfo(dev_id=number)
        listed = bluez.HciConnListReq(dev_id=number, conn_num=bluez.LISTED_LINKS)
        if libc().ioctl(stack.fileno(), bluez.HCIGETDEVINFO, ctypes.byref(info)):
            continue
        libc().ioctl(stack.fileno(), bluez.HCIGETCONNLIST, ctypes.byref(listed))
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
    deadline = now() + hci.PAGE_SECONDS
    while not waiting.poll(100):
        if give_up.is_set() or now() > deadline:
            return errno.ETIMEDOUT
    return link.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)


def _hang_up_on(address: str, descriptor: int) -> None:
    copy = os.dup(descriptor)  # A copy cannot be closed and reused after we have checked it.
    peer = bluez.SockaddrL2()
    libc().getpeername(copy, ctypes.byref(peer), ctypes.byref(ctypes.c_int(ctypes.sizeof(peer))))
    if peer.l2_family == bluez.AF_BLUETOOTH and spelled(peer.l2_bdaddr) == address:
        libc().shutdown(copy, int(socket.SHUT_RDWR))
    os.close(copy)
