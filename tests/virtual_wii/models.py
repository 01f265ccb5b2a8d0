"""The kinds of virtual remote, and what can be plugged into one."""

from typing import NamedTuple

from jungle_motion.controllers.wiimote.linux.radio import GENERAL_INQUIRY, LIMITED_INQUIRY

# Two real controllers' blocks, published in wiiuse's and Adafruit's Nunchuk library's bug reports.
REMOTE_BLOCK = bytes.fromhex("807f7e229a979809")
NUNCHUK_BLOCK = bytes.fromhex("7d7a7e0ab0afb112e5217ce7237afc51")


class Model(NamedTuple):
    device_class: int = 0x002504
    name: str = "Nintendo RVL-CNT-01"
    inquiries: tuple[int, ...] = (GENERAL_INQUIRY, LIMITED_INQUIRY)
    takes_control_channel: bool = True  # or else a command there switches it off
    calibration: bytes | None = REMOTE_BLOCK  # None never answers when asked for it


ORIGINAL = Model()
PLUS = Model(0x000508, "Nintendo RVL-CNT-01-TR", takes_control_channel=False)
CLONE = Model(inquiries=(LIMITED_INQUIRY,))


class Accessory(NamedTuple):
    identifier: bytes
    calibration: bytes = bytes(16)
    asleep: bytes = b"\xff" * 6  # its identifier until it is initialised

    def registers(self, awake: bool) -> bytes:
        memory = bytearray(b"\xff" * 256)
        memory[0xFA:] = self.identifier if awake else self.asleep
        if awake:
            memory[0x20:0x30] = self.calibration
        return bytes(memory)


NUNCHUK = Accessory(bytes.fromhex("0000a4200000"), NUNCHUK_BLOCK)
