"""What must hold for any bytes from a remote or an adapter. `fuzz` and the tests feed it."""

import re
from itertools import islice

from jungle_motion.controllers.wiimote.linux.hci import RemoteName, read_events
from jungle_motion.controllers.wiimote.linux.radio import Sighting
from jungle_motion.controllers.wiimote.protocol.decoder import Decoder
from jungle_motion.controllers.wiimote.protocol.driver import Driver
from jungle_motion.events import Battery, Connected, Lost, Sample

EXACT_LENGTHS = {0x11: 2, 0x12: 3, 0x15: 2, 0x16: 22, 0x17: 7}
CALIBRATION = bytes([128, 128, 128, 0, 154, 154, 154])


class Bench:
    """A driver on a made-up clock, with a check on all that comes out of it."""

    def __init__(self):
        self.driver = Driver(Decoder("remote", "bench"))
        self.t = 0.0
        self.events, self.sent = [], []
        self.connected = set()

    def receive(self, packet):
        for event in self.driver.receive(self.t, packet):
            assert event.t == self.t
            if isinstance(event, Connected):
                assert event.controller not in self.connected
                self.connected.add(event.controller)
                assert max(map(abs, event.device.accelerometer.to_g(255, 0, 128))) < 30
            assert event.controller in self.connected
            if isinstance(event, Lost):
                self.connected.remove(event.controller)
            assert not isinstance(event, Battery) or 0 <= event.level <= 1
            self.events.append(event)

    def wait(self, seconds):
        self.t += seconds
        commands = self.driver.commands(self.t)
        assert len(commands) <= 4
        for command in commands:
            assert len(command) == EXACT_LENGTHS[command[0]]
            assert bool(command[1] & 1) == (self.t < self.driver.rumble_until)
        self.sent += commands
        return commands

    def behave(self, seconds, plugged=True, step=0.1):
        """Plays a sound remote, with or without a Nunchuk."""
        for _ in range(round(seconds / step)):
            for command in self.wait(step):
                self.receive(answer(command, plugged))
            self.receive(bytes([0x35, 0, 0, 128, 128, 154, 128, 128, 128, 128, 179, 3]))


def answer(command, plugged):
    if command[0] == 0x15:
        return bytes([0x20, 0, 0, 2 * plugged, 0, 0, 80])
    if command[0] == 0x16:
        return bytes([0x22, 0, 0, 0x16, 0])
    if command[0] == 0x17:
        data = bytes(2) if command[4] == 0xFE else CALIBRATION
        return bytes([0x21, 0, 0, len(data) - 1 << 4, *command[3:5]]) + data.ljust(16, b"\0")
    return b""


def drive(data):
    """Each step is a byte that says what happens, and then that many bytes of report."""
    bench, stream = Bench(), iter(data)
    for step in stream:
        action, size = divmod(step, 32)
        if action < 4:
            bench.receive(bytes(islice(stream, size)))
        elif action == 4:
            bench.wait(size**2 / 25)
        elif action == 5:
            bench.behave(size % 8 / 10, plugged=size >= 8)
        elif action == 6:
            bench.driver.leds, bench.driver.rumble_until = size % 16, bench.t + size // 16
        else:  # A report comes many times over, as a held stick or a loose plug sends it.
            packet = bytes(islice(stream, size))
            for _ in range(61):
                bench.receive(packet)
        bench.wait(0.01)
    # Whatever came before, plugging a Nunchuk in afresh must leave two controllers streaming.
    bench.receive(answer(b"\x15", plugged=False))
    bench.behave(3, plugged=False, step=0.5)
    bench.receive(answer(b"\x15", plugged=True))
    bench.behave(12, step=0.75)
    samples = [event for event in bench.events if isinstance(event, Sample)]
    assert [(sample.t, sample.controller) for sample in samples[-2:]] == [
        (bench.t, "remote"),
        (bench.t, "remote/nunchuk"),
    ]


def read_hci(data):
    """The bytes are tried as they are, and also as the code and body of a well-framed event."""
    body = data[1:256]
    for packet in (data, b"\4" + data[:1] + bytes([len(body)]) + body):
        events = read_events(packet)
        assert len(events) <= max(1, len(packet) // 14)
        for event in events:
            if isinstance(event, Sighting | RemoteName):
                assert re.fullmatch("([0-9A-F]{2}:){5}[0-9A-F]{2}", event.address)
                assert bytes.fromhex(event.address.replace(":", ""))[::-1] in packet
            if isinstance(event, Sighting):
                assert event.device_class.to_bytes(3, "little") in packet
