"""An app's folder, or a zip of it."""

import random
import shutil
import zipfile
from io import BytesIO

import numpy as np
import pytest

from jungle_motion.tools.logs.options import LogOptions
from jungle_motion.tools.logs.reader import read_takes
from tests.tools.logs.support import GRAVITY, LOGS, SWING, G, T, table

APP = {path.name: path.read_bytes() for path in sorted((LOGS / "app").iterdir())}
CLEAN = (LOGS / "clean.csv").read_bytes()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


@pytest.fixture
def read_zip(read, tmp_path):
    def run(data):
        (tmp_path / "export.zip").write_bytes(data)
        outcome = read(tmp_path / "export.zip")
        assert [path.name for path in tmp_path.rglob("*")] == ["export.zip"]
        return outcome

    return run


@pytest.mark.parametrize("path", [LOGS / "app", LOGS / "app" / "Accelerometer.csv"])
def test_gravity_is_put_back_from_the_file_beside(read, path):
    assert read(path).is_the_swing()
    [samples] = read_takes(path, LogOptions(), pytest.fail)
    assert samples == pytest.approx(np.column_stack([T, SWING]), abs=0.002)


def test_gravity_may_have_its_own_rate(tmp_path):
    shutil.copy(LOGS / "app" / "Accelerometer.csv", tmp_path)
    slow = table("seconds_elapsed,x,y,z", T[::7], GRAVITY[::7] * G)
    (tmp_path / "Gravity.csv").write_text(slow, encoding="utf-8")
    [samples] = read_takes(tmp_path, LogOptions(), pytest.fail)
    assert samples[:, 1:] == pytest.approx(SWING, abs=0.002)


EXPORTS = {
    "flat": APP,
    "in a folder, from a Mac": {f"walk/{name}": data for name, data in APP.items()}
    | {"__MACOSX/walk/._Accelerometer.csv": b"\0\5"},
    "with no file of gravity": {"Accelerometer.csv": APP["Accelerometer.csv"]},
    "with gravity included": {
        "Accelerometer.csv": b"time,seconds_elapsed,z,y,x\n",
        "TotalAcceleration.csv": table("time,seconds_elapsed,z,y,x", T * 1e9, T, SWING * G),
    },
    "from phyphox": {
        "Raw Data.csv": (LOGS / "quoted-header.csv").read_bytes(),
        "meta/device.csv": '"property","value"\n"version","1.1"\n',
        "meta/time.csv": '"event","experiment time","system time"\n"START",0.0,1.7E9\n',
    },
}


@pytest.mark.parametrize("files", EXPORTS.values(), ids=EXPORTS)
def test_a_zip_is_read_in_place(read_zip, files):
    outcome = read_zip(zipped(files))
    assert outcome.is_the_swing()
    assert not outcome.said


@pytest.mark.parametrize("gravity", [b"oops", APP["Gravity.csv"].replace(b"\n17", b"\n18")])
def test_gravity_that_is_broken_or_from_another_day_is_left_out_with_a_word(read_zip, gravity):
    outcome = read_zip(zipped(APP | {"Gravity.csv": gravity}))
    assert outcome.is_the_swing()
    assert "Gravity.csv" in outcome.said


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)}) if depth else zipped(APP)


REFUSED = {
    "bomb": (lambda: zipped({"Accelerometer.csv": b"0,0,0,1\n" * 10**6}), "times its size"),
    "many files": (lambda: zipped({f"{n:0999}.csv": "" for n in range(2200)}), "too many files"),
    "zips in zips": (lambda: nested(20), "unpack any zip inside"),
    "deep folders": (lambda: zipped({"a/" * 5000 + "a.csv": CLEAN}), "within 3 folders"),
    "parent": (lambda: zipped({"../Accelerometer.csv": CLEAN}), "odd path"),
    "root": (lambda: zipped({"/Accelerometer.csv": CLEAN}), "odd path"),
    "drive": (lambda: zipped({"C:\\Accelerometer.csv": CLEAN}), "odd path"),
    "new line": (lambda: zipped({"a\n\x1b[2J.csv": CLEAN}), "odd path"),
    "bzip2": (lambda: zipped({"a.csv": CLEAN}, zipfile.ZIP_BZIP2), "unusually compressed"),
    "cut short": (lambda: zipped(APP)[:-40], "damaged"),
    "empty": (lambda: zipped({}), "no accelerometer's log"),
    "gyroscope": (lambda: zipped({"Gyroscope.csv": CLEAN}), "no accelerometer's log"),
    "workbook": (lambda: zipped({"[Content_Types].xml": ""}), "save the sheet as CSV"),
    "two recordings": (
        lambda: zipped({"1/Accelerometer.csv": CLEAN, "2/TotalAcceleration.csv": CLEAN}),
        "2 logs",
    ),
    "two logs": (lambda: zipped({"a.csv": CLEAN, "b.csv": CLEAN}), "such as a.csv and b.csv"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_zip_that_is_no_export_gets_one_line_and_writes_nothing(read_zip, make, cause):
    outcome = read_zip(make())
    assert outcome.grabs is None
    assert cause in outcome.said


def test_a_damaged_zip_gives_the_grab_or_one_line(read_zip):
    chance = random.Random(1)
    for _ in range(40):
        data = bytearray(zipped(APP))
        data[chance.choice([chance.randrange(4, 80), -chance.randrange(1, 220)])] ^= 0xFF
        outcome = read_zip(data)
        assert outcome.grabs is None or outcome.is_the_swing()
