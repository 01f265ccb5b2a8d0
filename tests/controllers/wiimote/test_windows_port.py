"""Windows' own calls, with a file in the device's place."""

import sys
from types import SimpleNamespace

# Elsewhere these are not collected, because a skip is a failure in CI.
__test__ = sys.platform == "win32"


def write_through(path, *commands):
    """Returns the commands that were left to hidapi, which would pad them."""
    from jungle_motion.controllers.wiimote.windows_port import ExactWrites

    padded = []
    port = ExactWrites(
        SimpleNamespace(read=None, write=padded.append, close=lambda: None), str(path)
    )
    for command in commands:
        port.write(command)
    port.close()
    return padded


def test_each_command_is_written_at_its_exact_length(tmp_path):
    (device := tmp_path / "device").touch()
    assert write_through(device, b"\x15\x00", b"\x12\x04\x31") == []
    assert device.read_bytes() == b"\x15\x00\x12\x04\x31"
    device.unlink()  # Windows would refuse this if the handle were still open.


def test_a_device_that_cannot_be_opened_twice_is_written_to_by_hidapi(tmp_path):
    assert write_through(tmp_path / "absent", b"\x15\x00") == [b"\x15\x00"]
