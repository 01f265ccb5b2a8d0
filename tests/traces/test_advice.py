"""Whatever `detect` suggests must lead to the grab."""

import numpy as np
import pytest

from tests.traces.support import GRAVITY, LOGS, SPIN, SWING, G, T, table

ROW = np.arange(len(T))
STILL = np.tile(SWING[:130], (2, 1))
ONE_WAY = {
    "five columns": (LOGS / "five-columns.csv", ""),
    "five columns, with their units": (LOGS / "five-columns.csv", "--time ns --unit m/s2"),
    "a clock chosen as an axis": (LOGS / "five-columns.csv", "--columns 1,2,3,4 --time ns"),
    "10-bit counts": (LOGS / "wii-10-bit.csv", "--rate 100"),
    "10-bit counts and no rate": (LOGS / "wii-10-bit.csv", ""),
    "10-bit counts without their zero": (LOGS / "wii-10-bit.csv", "--rate 100 --counts 102"),
    "takes and no rate": (LOGS / "tagged.txt", ""),
    "two units at once": (table("t,x,y,z", T * 1e6, SWING * G), ""),
    "the wrong unit": (table("t,ax,ay,az", T, SWING), "--unit m/s2"),
    "a much too small unit": (table("t,ax,ay,az", T, SWING), "--unit mg"),
    "a header that is wrong": (table("t (s),ax (g),ay (g),az (g)", T * 1e3, SWING * 1e3), ""),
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
    if "give no options" in refusal.said:
        followed = read(log)
    else:
        [advice] = refusal.advice
        followed = read(log, advice if "use only" in refusal.said else f"{options} {advice}")
    assert followed.is_the_swing(start=1.7e9 if "--time ns" in options else 0)
    assert not followed.said


TWO_WAYS = {
    "a remote and its Nunchuk": (
        table("t,left_x,left_y,left_z,right_x,right_y,right_z", T, STILL, SWING),
        ["--columns 1,2,3,4", "--columns 1,5,6,7"],
    ),
    "an unnamed gyroscope that could be an accelerometer": (
        table("", T, SPIN, SWING),
        ["--columns 1,2,3,4", "--columns 1,5,6,7"],
    ),
    "row numbers that could be milliseconds": (
        table("", ROW, SWING),
        ["--columns 2,3,4 --rate 100", "--time ms"],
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


@pytest.mark.parametrize(("log", "ways"), TWO_WAYS.values(), ids=TWO_WAYS)
def test_two_believable_readings_are_both_named(read, log, ways):
    refusal = read(log)
    assert (refusal.grabs, refusal.advice) == (None, ways)
    assert all(read(log, way).grabs is not None for way in ways)


def test_the_first_of_two_unnamed_accelerometers_is_read_and_the_other_named(read):
    outcome = read(table("", T, SWING, STILL))
    assert outcome.is_the_swing()
    assert outcome.advice == ["--columns 1,5,6,7"]


def test_counts_given_as_mg_are_not_read_in_silence(read):
    outcome = read(LOGS / "wii-10-bit.csv", "--rate 100 --unit mg")
    assert outcome.advice == ["--rate 100 --counts 102 --zero 512"]


def test_no_option_is_suggested_where_none_fits(read):
    refusal = read(table("t,x,y,z", T * 1000, SWING * 5))
    assert (refusal.grabs, refusal.advice) == (None, [])


def test_a_log_without_gravity_or_names_is_read_once_its_unit_is_given(read):
    log = table("t,x,y,z", T, (SWING - GRAVITY) * G)
    assert (read(log).grabs, read(log).advice) == (None, [])
    assert read(log, "--unit m/s2").is_the_swing()
