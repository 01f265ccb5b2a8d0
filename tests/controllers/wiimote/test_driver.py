"""Our own driver, on a made-up clock. What it shares with libcwiid is tested through `room`."""

import random

import pytest

from jungle_motion.controllers.wiimote.faults import Step
from jungle_motion.controllers.wiimote.protocol.reports import Plugged, Status
from jungle_motion.events import Button, Connected, Control
from tests.controllers.wiimote.fuzzing import Bench, answer, drive

STILL = bytes.fromhex("31 0000 80809a")


def nunchuk_report(stick_y):
    return bytes([0x35, 0, 0, 128, 128, 154, 128, stick_y, 128, 128, 179, 3])


def of(bench, kind):
    return [event for event in bench.events if isinstance(event, kind)]


def test_the_whole_conversation_with_a_remote_and_its_nunchuk():
    bench = Bench()
    bench.driver.leds = 0b0101
    bench.behave(0.9)
    assert [command.hex().rstrip("0") for command in bench.sent] == [
        "15",
        "115",
        "17000000160007",
        "120435",
        "1604a400f00155",
        "1604a400fb01",
        "1704a400fe0002",
        "1704a400200007",
    ]
    assert [event.controller for event in of(bench, Connected)] == ["remote", "remote/nunchuk"]


def test_an_empty_slot_is_only_asked_for_its_status_once_a_second():
    bench = Bench()
    for _ in range(20):
        bench.wait(0.25)
    assert bench.sent == [b"\x15\0"] * 5 and bench.driver.step is Step.STATUS


@pytest.mark.parametrize(("plugged", "mode"), [(False, "120431"), (True, "120435")])
def test_the_mode_is_set_again_after_each_status(plugged, mode):
    bench = Bench()
    bench.behave(1, plugged=False)
    bench.receive(answer(b"\x15", plugged))
    assert bench.wait(0.01) == [bytes.fromhex(mode)]


def test_the_rumble_bit_rides_on_every_command_until_its_time_is_up():
    bench = Bench()
    bench.driver.rumble_until = 0.95
    bench.behave(0.9)
    assert {command[0] for command in bench.sent if command[1] & 1} == {17, 18, 21, 22, 23}
    assert bench.wait(0.1) == [b"\x11\0"]


def test_a_read_that_is_never_answered_is_asked_twice_and_then_done_without():
    bench = Bench()
    bench.receive(answer(b"\x15", plugged=False))
    for _ in range(12):
        bench.wait(0.25)
        bench.receive(STILL)
    assert sum(command[0] == 0x17 for command in bench.sent) == 2
    assert [event.device.kind for event in of(bench, Connected)] == ["remote"]


def test_a_remote_that_was_left_streaming_is_calibrated_before_it_connects():
    bench = Bench()
    bench.receive(STILL)
    assert bench.events == []


def test_an_answer_to_another_read_is_not_taken_for_the_calibration():
    bench = Bench()
    bench.receive(answer(b"\x15", plugged=False))
    bench.wait(0.01)
    bench.receive(answer(bytes.fromhex("1704a400200007"), plugged=True))
    bench.wait(0.01)
    assert bench.driver.step is Step.CALIBRATION


def test_the_accelerometers_low_bits_are_no_buttons():
    bench = Bench()
    bench.behave(1, plugged=False)
    bench.receive(bytes.fromhex("31 6060 80809a"))
    assert of(bench, Button) == []


@pytest.mark.parametrize(
    ("stick_y", "seconds", "pauses"), [(30, 0.9, 0), (30, 1.1, 1), (30, 5, 1), (220, 5, 0)]
)
def test_a_nunchuk_pauses_when_its_stick_is_held_down_for_a_second(stick_y, seconds, pauses):
    bench = Bench()
    bench.behave(1)
    for _ in range(round(seconds * 100)):
        bench.wait(0.01)
        bench.receive(nunchuk_report(stick_y))
    bench.receive(nunchuk_report(128))
    seen = [(e.controller, e.down) for e in of(bench, Button) if e.control is Control.PAUSE]
    assert seen == [("remote/nunchuk", True), ("remote/nunchuk", False)] * pauses


@pytest.mark.parametrize(("byte", "charge"), [(0, 0), (1, 0), (52, 0.49), (104, 0.99), (255, 1)])
def test_the_battery_follows_the_measured_line(byte, charge):
    assert Status(byte, Plugged.NOTHING).charge == pytest.approx(charge, abs=0.002)


def test_after_random_reports_a_remote_and_its_nunchuk_still_play():
    chance = random.Random(0)
    for _ in range(150):
        script = b""
        for _ in range(chance.randrange(30)):
            kind = chance.choice([0x20, 0x21, 0x22, 0x31, 0x35, chance.randrange(256)])
            report = bytes([kind]) + chance.randbytes(chance.choice([21, chance.randrange(30)]))
            script += bytes([len(report), *report, chance.randrange(128, 224)])
        drive(script)
