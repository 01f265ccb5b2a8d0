"""Whatever `detect` suggests must lead to the grab."""

import numpy as np
import pytest

from tests.tools.logs.support import GRAVITY, LOGS, SPIN, SWING, G, T, table

ROW = np.arange(len(T))
STILL = np.tile(SWING[:130], (2, 1))
ONE_WAY = {
    "five columns": (LOGS / "five-columns.csv", ""),
    "five columns, with their units": (LOGS / "five-columns.csv", "--time ns --unit m/s2"),
    "10-bit counts without their zero": (LOGS / "wii-10-bit.csv", "--rate 100 --counts 102"),
    "takes and no rate": (LOGS / "tagged.txt", ""),
    "two units at once": (table("t,x,y,z", T * 1e6, SWING * G), ""),
    "a header that is wrong": (table("t (s),ax (g),ay (g),az (g)", T * 1e3, SWING * 1e3), ""),
    "an old header over seconds": (table("ms,ax,ay,az", T, SWING), ""),
    "an old header over g": (table("t,x_mg,y_mg,z_mg", T, SWING), ""),
    "an old header over both": (table("t_us,x_ms2,y_ms2,z_ms2", T, SWING), ""),
    "no gravity, names or unit": (table("t,x,y,z", T, (SWING - GRAVITY) * G), ""),
    "a remote's counts": (table("", T, (SWING * 26 + 128).round()), ""),
    "a chip's signed counts": (table("t,AcX,AcY,AcZ", T, (SWING * 8192).round()), ""),
    "a clock beside --rate": (table("", T, SWING), "--rate 100"),
    "row numbers first": (table("", ROW, T, SWING), ""),
    "a label first": (table("", ["walk"] * len(T), T * 1e9, SWING * G), ""),
    "a gyroscope in degrees first": (table("", T, SPIN * 57.3, SWING), ""),
    "names that say nothing": (table("a,b,c,d,e", T * 0 + 7, T, SWING), ""),
    "a clock of whole seconds": (table("time,x,y,z", [f"20:00:{int(t):02}" for t in T], SWING), ""),
}


@pytest.mark.parametrize(("log", "options"), ONE_WAY.values(), ids=ONE_WAY)
def test_following_the_advice_leads_to_the_grab(read, log, options):
    refusal = read(log, options)
    assert refusal.grabs is None
    [advice] = refusal.advice
    followed = read(log, f"{options} {advice}")
    assert followed.is_the_swing(start=1.7e9 if "--time ns" in options else 0)
    assert not followed.said


SEVERAL_WAYS = {
    "a remote and its Nunchuk": (
        table("t,left_x,left_y,left_z,right_x,right_y,right_z", T, STILL, SWING),
        ["--columns 1,2,3,4", "--columns 1,5,6,7"],
    ),
    "two unnamed accelerometers": (
        table("", T, SWING, STILL),
        ["--columns 1,2,3,4", "--columns 1,5,6,7"],
    ),
    "an unnamed gyroscope that could be an accelerometer": (
        table("", T, SPIN, SWING),
        ["--columns 1,2,3,4 --unit g", "--columns 1,5,6,7"],
    ),
    "row numbers that could be milliseconds": (
        table("", ROW, SWING),
        ["--columns 2,3,4 --rate 100", "--time ms --unit g", "--time ms --unit m/s2"],
    ),
    "two clocks that differ": (
        table("time,timestamp,x,y,z", T, T * 2, SWING),
        ["--columns 1,3,4,5", "--columns 2,3,4,5"],
    ),
    "no gravity to show the unit": (
        table("t,ax,ay,az", T, (SWING - GRAVITY) * 3),
        ["--unit g", "--unit m/s2"],
    ),
}


@pytest.mark.parametrize(("log", "ways"), SEVERAL_WAYS.values(), ids=SEVERAL_WAYS)
def test_each_believable_reading_is_named(read, log, ways):
    refusal = read(log)
    assert (refusal.grabs, refusal.advice) == (None, ways)
    assert all(read(log, way).grabs is not None for way in ways)


@pytest.mark.parametrize(("unit", "size"), [("m/s2", "0.102"), ("mg", "0.001")])
def test_a_unit_that_is_given_is_obeyed_though_gravity_belies_it(read, unit, size):
    outcome = read(table("t,ax,ay,az", T, SWING), f"--unit {unit}")
    assert outcome.grabs == []
    assert f"read as you asked, though then gravity reads {size} g" in outcome.said


def test_columns_that_are_given_are_never_swapped_for_others(read):
    refusal = read(LOGS / "five-columns.csv", "--columns 2,1,3,4")
    assert refusal.grabs is None
    assert "--columns" not in refusal.said


@pytest.mark.parametrize("gain", [0.5, 1.5, 2])
@pytest.mark.parametrize("header", ["t,x,y,z", "t,x (g),y (g),z (g)"])
def test_gravity_of_the_wrong_size_is_refused_until_the_unit_is_given(read, header, gain):
    log = table(header, T, SWING * gain)
    assert read(log).grabs is None
    [grab] = read(log, "--unit g").grabs
    assert grab["strength"] == pytest.approx(5.9 * gain, rel=0.1)


def test_no_option_is_suggested_where_none_fits(read):
    refusal = read(table("t,x,y,z", T * 1000, SWING * 5))
    assert (refusal.grabs, refusal.advice) == (None, [])
