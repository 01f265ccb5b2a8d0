"""Logs in the layouts of particular apps and loggers, each with its right answer."""

import json

import numpy as np
import pytest

from benchmarks.detector_signals import Hand, swings_in
from tests.tools.logs.support import LOGS, SWING, G, T, table

SENSOR_KINETICS = "time,X_value,Y_value,Z_value"


def stroll():
    """Its size is about 1, but it points nowhere in particular."""
    dice, times = np.random.default_rng(3), np.arange(700) / 100
    steps = np.sin(2 * np.pi * np.outer(times, [0.5, 1, 1.8]) + dice.uniform(0, 7, 3))
    heels = np.outer(np.exp(-(((times % 2 - 1.7) / 0.06) ** 2)), [3, -2, 3])
    return table(SENSOR_KINETICS, times, 0.8 * steps + heels + dice.normal(0, 0.1, steps.shape))


def test_a_stroll_without_gravity_asks_for_its_unit_and_holds_no_grab(read):
    refusal = read(stroll(), name="stroll_lacm.csv")
    assert (refusal.grabs, refusal.advice) == (None, ["--unit g", "--unit m/s2"])
    assert read(stroll(), "--unit g").grabs  # what a guess would have given
    outcome = read(stroll(), "--unit m/s2", name="stroll_lacm.csv")
    assert (outcome.grabs, outcome.said) == ([], "")


@pytest.mark.parametrize("name", ["stroll_gyrm.csv", "stroll.csv"])
@pytest.mark.parametrize("options", ["", "--columns 1,2,3,4"])
def test_a_strolls_gyroscope_is_refused(read, name, options):
    refusal = read(stroll(), options, name)
    assert refusal.grabs is None
    assert "gyroscope" in refusal.said.rpartition(name)[2]


def test_physics_toolboxs_linear_acceleration_asks_for_its_unit(read):
    linear = (SWING - [0, 0.6, 0.8]) * G + np.random.default_rng(0).normal(0, 0.4, SWING.shape)
    log = table("time,ax,ay,az,aT", T, linear, np.linalg.norm(linear, axis=1))
    assert (read(log).grabs, read(log).advice) == (None, ["--unit m/s2"])
    [grab] = read(log, "--unit m/s2").grabs
    assert grab["onset"] == pytest.approx(1.45, abs=0.05)


@pytest.mark.parametrize("turn", [0, 170])
def test_the_counts_of_an_arm_that_never_rests_are_named_first(read, turn):
    hand = Hand(np.random.default_rng(2), "joy-con").stir(0, 0.6, 9, 1.3).tilt(1, turn, 7)
    for n in range(6):
        hand.swing(0.6 + 1.4 * n, 3.5)
    felt = (hand.record(9)[::2, 1:] * 102).round().clip(-512, 511) / 102
    log = table("", felt * 102 + 512)
    refusal = read(log, "--rate 100")
    assert (refusal.grabs, refusal.advice[0]) == (None, "--counts 102 --zero 512")
    swings = swings_in(np.column_stack([np.arange(len(felt)) / 100, felt]))
    assert len(read(log, "--rate 100 --counts 102 --zero 512").grabs) == len(swings) > 3


@pytest.mark.parametrize("options", ["", "--rate 100"])
def test_a_resting_remotes_counts_are_named_before_mg(read, options):
    counts, mg = read(LOGS / "wii-10-bit.csv", options).advice
    assert mg.endswith("--unit mg")
    assert read(LOGS / "wii-10-bit.csv", f"{options} {counts}").is_the_swing()


def test_a_short_stroke_with_an_axis_that_climbs_is_read_as_told(read, tmp_path):
    done = np.linspace(0, 1, 35)
    stroke = np.column_stack([1 - 1.7 * np.sin(2 * np.pi * done), 1.7 * done - 0.8, 0.9 + 0 * done])
    spin = np.random.default_rng(0).integers(7500, 8500, stroke.shape)
    log = table("", stroke, spin, separator=" ")
    outcome = read(log, "--rate 100 --columns 1,2,3")
    assert outcome.grabs is not None
    assert not outcome.said
    assert outcome == read(log, "--rate 100 --columns 1,2,3 --unit g")


@pytest.mark.parametrize("row", ["({},{},{})", "({}, {}, {}),", '"({}","{}","{})"'])
def test_a_micro_bits_tuples_are_rows(read, row):
    log = "\n".join(row.format(*cells) for cells in (SWING * 1000).round().astype(int))
    assert read(log).advice == ["--rate 100 --unit mg"]
    assert read(log, "--rate 100 --unit mg").is_the_swing()


EDGE_IMPULSE = {"payload": {"interval_ms": 10, "values": np.tile(SWING * G, (2, 1)).tolist()}}
JSONS = {
    "on one line": json.dumps(EDGE_IMPULSE),
    "indented": json.dumps(EDGE_IMPULSE, indent=2),
    "a list of rows": json.dumps(SWING.tolist()),
    "an object a line": '{"t": 0, "x": 0, "y": 0, "z": 1}\n' * 50,
}


@pytest.mark.parametrize("form", JSONS)
def test_json_is_named_as_the_cause(read, form):
    refusal = read(JSONS[form])
    assert refusal.grabs is None
    assert "this is JSON, which is not read; export the log as CSV" in refusal.said


def test_an_apps_file_of_gravity_is_refused(read):
    assert "gravity alone" in read(LOGS / "app" / "Gravity.csv").said
