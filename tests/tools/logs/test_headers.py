"""A header's names, units and dates are enough, with no options."""

from datetime import datetime, timedelta

import numpy as np
import pytest

from tests.tools.logs.support import GRAVITY, LOGS, SPIN, SWING, G, T, table

LINEAR = SWING - GRAVITY
MS = T * 1000


def stamps(form, start="2024-05-01 20:00:00"):
    return [format(datetime.fromisoformat(start) + timedelta(seconds=t), form) for t in T]


def interleaved(header, *tables):
    rows = zip(*(text.splitlines()[1:] for text in tables), strict=True)
    return "\n".join([header, *(row for group in rows for row in group)])


BLANK = np.full(SWING.shape, "")
HEADERS = {
    "units after an underscore": table("time_us,acc_x_mg,acc_y_mg,acc_z_mg", T * 1e6, SWING * 1e3),
    "units in capitals": table("Millis,AccX [m/s²],AccY [m/s²],AccZ [m/s²]", MS, SWING * G),
    "units in a row of their own": table("t,x,y,z\nms,m/s2,m/s2,m/s2", MS, SWING * G),
    "units among spaces": table("Time (ms) X (g) Y (g) Z (g)", MS, SWING, separator=" "),
    "a header in a comment": table("# mine\n# t[ms],az[g],ay[g],ax[g]", MS, SWING[:, ::-1]),
    "French": table(
        "Temps (s),Accélération x (m/s^2),Accélération y (m/s^2),Accélération z (m/s^2)",
        T,
        SWING * G,
    ),
    "a title that names the axes": table("Axes x y z of the remote\nt,x,y,z", T, SWING),
    "a gyroscope first": table("t,gx,gy,gz,ax,ay,az", T, SPIN, SWING),
    "a gyroscope known by its unit": table(
        "t,x (rad/s),y (rad/s),z (rad/s),x (g),y (g),z (g)", T, SPIN, SWING
    ),
    "an Arduino's names": table("ms,GyX,GyY,GyZ,AcX,AcY,AcZ", MS, SPIN, SWING),
    "g-force alone": table("t,gx,gy,gz", T, SWING),
    "with and without gravity": table("time,ax,ay,az,gFx,gFy,gFz", T, LINEAR * G, SWING),
    "gravity in its own columns": table(
        "t,gravity.x,gravity.y,gravity.z,userAcceleration.x(g),userAcceleration.y(g),userAcceleration.z(g)",
        T,
        GRAVITY,
        LINEAR,
    ),
    "a robot's linear acceleration": table(
        "t,linear_acceleration.x [m/s2],linear_acceleration.y [m/s2],linear_acceleration.z [m/s2]",
        T,
        SWING * G,
    ),
    "three clocks": table(
        "epoch (ms),time (01:00),elapsed (s),x-axis (g),y-axis (g),z-axis (g)",
        MS + 1.7e12,
        stamps("%Y-%m-%dT%H:%M:%S.%f"),
        T,
        SWING,
    ),
    "a clock for each sensor": table(
        "locationTimestamp(s),accelerometerTimestamp(s),accelerometerAccelerationX(G),accelerometerAccelerationY(G),accelerometerAccelerationZ(G)",
        T // 1,
        T,
        SWING,
    ),
    "a date with a zone": table("when,x,y,z", stamps("%Y-%m-%d %H:%M:%S.%f+02:00"), SWING),
    "a date and no header": table("", stamps("%Y-%m-%dT%H:%M:%S.%fZ"), SWING),
    "a local date": table(
        "time,x,y,z", stamps("%d/%m/%Y %I:%M:%S.%f %p", "2024-05-01 12:59:59"), SWING
    ),
    "date and time apart, over midnight": table(
        "date,time,x,y,z", stamps("%d.%m.%Y"), stamps("%H:%M:%S.%f", "2024-05-01 23:59:59"), SWING
    ),
    "milliseconds after a colon": table(
        "time,x,y,z", [s[:-3] for s in stamps("%H:%M:%S:%f")], SWING
    ),
    "a sensor named in each row": interleaved(
        "t,sensor,x,y,z",
        table("", T, ["GYR"] * len(T), SPIN),
        table("", T, ["ACC"] * len(T), SWING),
    ),
    "each sensor in its own rows": interleaved(
        "t,ax,ay,az,gx,gy,gz", table("", T, BLANK, SPIN), table("", T, SWING, BLANK)
    ),
    "a label in each row": table(
        "t,x,y,z,label", T, SWING, np.where(T < 1.5, "accelerate", "brake")
    ),
    "pasted with its fence": f"```csv\n{table('t,x,y,z', T, SWING)}```\n",
}


@pytest.mark.parametrize(
    "name",
    ["clean.csv", "quoted-header.csv", "no-gravity.csv", "units-in-header.csv", "dated.csv"],
)
def test_an_apps_log_needs_no_options(read, name):
    outcome = read(LOGS / name)
    assert outcome.is_the_swing()
    assert not outcome.said


@pytest.mark.parametrize("form", HEADERS)
def test_a_header_is_enough(read, form):
    outcome = read(HEADERS[form])
    assert outcome.is_the_swing()
    assert not outcome.said


def test_options_override_the_header(read):
    wrong = table("t (s),x (g),y (g),z (g)", MS, SWING * G)
    assert read(wrong, "--time ms --unit m/s2").is_the_swing()


def test_a_numbered_clock_keeps_its_own_start(read):
    assert read(table("t,x,y,z", T + 1.7e9, SWING)).is_the_swing(start=1.7e9)


@pytest.mark.parametrize(
    "options", ["", "--columns 2,5,4,3", "--columns seconds_elapsed,x,y,z --unit g"]
)
def test_an_apps_gyroscope_is_refused(read, options):
    outcome = read(LOGS / "app" / "Gyroscope.csv", options)
    assert outcome.grabs is None
    assert "not an accelerometer" in outcome.said


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("t,gyro_x,gyro_y,gyro_z", "mine.csv"),
        ("t,x (rad/s),y (rad/s),z (rad/s)", "mine.csv"),
        ("t,X [°/s],Y [°/s],Z [°/s]", "Accelerometer.csv"),
        ("t,Bx (µT),By (µT),Bz (µT)", "mine.csv"),
        ("t,x,y,z", "2024-05-01 gyro 2.csv"),
        ("", "Magnetometer.csv"),
    ],
)
@pytest.mark.parametrize("options", ["", "--columns 1,2,3,4"])
def test_another_sensor_is_refused_whatever_its_numbers(read, header, name, options):
    outcome = read(table(header, T, SPIN), options, name)
    assert (outcome.grabs, outcome.advice) == (None, [])
    assert "not an accelerometer" in outcome.said


def test_an_apps_gyroscope_is_refused_under_any_name(read):
    outcome = read((LOGS / "app" / "Gyroscope.csv").read_text(encoding="utf-8"))
    assert outcome.grabs is None
    assert "--" not in outcome.said.rpartition("mine.csv")[2]


def test_rows_that_all_name_a_gyroscope_are_refused(read):
    assert "gyroscope" in read(table("t,kind,x,y,z", T, ["gyro"] * len(T), SPIN)).said


@pytest.mark.parametrize(
    "name", ["with-gravity.csv", "wii_no_gyro.csv", "rotation of the wrist.csv"]
)
def test_a_files_name_may_mention_another_sensor(read, name):
    assert read(table("t,x,y,z", T, SWING), name=name).is_the_swing()


def test_a_take_between_tags(read):
    outcome = read(LOGS / "tagged.txt", "--rate 100")
    assert outcome.is_the_swing()
    assert list(outcome.grabs[0]) == ["onset", "decided", "strength"]


@pytest.mark.parametrize(("times", "options"), [([], "--rate 100"), ([T], "")])
def test_each_take_is_read_apart(read, times, options):
    """Read as one, the jump from a take to one held upside down would be a swing."""
    still = [t[:100] for t in times]
    takes = [[*still, SWING[:100]], [*still, -SWING[:100]], [*times, SWING], [*times, SWING]]
    text = "".join(table('<take who="a, b">', *take) + "</take>\n" for take in takes)
    first, second = read(text, options).grabs
    assert first["onset"] == pytest.approx(1.45, abs=0.05)
    assert (first, second["take"]) == (second | {"take": 3}, 4)


def test_an_apps_log_is_still_known_with_a_column_added(read):
    text = (LOGS / "app" / "Accelerometer.csv").read_text(encoding="utf-8")
    assert read(text.replace("\n", ",note\n"), name="Accelerometer.csv").is_the_swing()


@pytest.mark.parametrize("cell", ["", "n/a", "#DIV/0!", "#N/A"])
@pytest.mark.parametrize("row", [0, 9])
def test_a_damaged_row_is_refused_and_never_taken_for_a_title_or_a_comment(read, cell, row):
    rows = table("", SWING).strip().splitlines()
    outcome = read("\n".join([*rows[:row], f"{cell},0,1", *rows[row:]]), "--rate 100")
    assert outcome.grabs is None
    assert f"line {row + 1}: column 1: " in outcome.said


def grouped(numbers, mark):
    return np.vectorize(lambda number: f"{number:,.0f}".replace(",", mark))(numbers)


@pytest.mark.parametrize("space", "\u00a0\u202f")
@pytest.mark.parametrize("separator", ";,\t")
def test_a_sheets_spaces_between_thousands_are_read(read, space, separator):
    log = table("", grouped(MS + 1.7e12, space), grouped(SWING * 1e3, space), separator=separator)
    assert read(log, "--time ms --unit mg").is_the_swing(start=1.7e9)


@pytest.mark.parametrize("mark", ",. ")
def test_other_thousands_separators_are_named(read, mark):
    for header, options, *columns in [
        ("ms;x;y;z", "", grouped(MS, mark), SWING),
        ("", "--time ms", grouped(MS + 1.7e12, mark), SWING),
        ("t;x [mg];y [mg];z [mg]", "", T, grouped(SWING * 1e3, mark)),
    ]:
        outcome = read(table(header, *columns, separator=";"), options)
        assert outcome.grabs is None
        assert "thousands separators" in outcome.said


def test_a_missing_axis_is_named(read):
    assert "but no x" in read(table("time,seconds_elapsed,z,y", T * 1e9, T, SWING[:, 1:])).said


def test_thousands_separators_in_only_some_axes_are_named(read):
    mg = (SWING * 1e3).round()
    log = table("t;x [mg];y [mg];z [mg]", T, grouped(mg[:, :2], ","), mg[:, 2], separator=";")
    assert "thousands separators" in read(log).said


def test_a_stray_byte_in_a_number_is_never_dropped(read, tmp_path):
    log = (LOGS / "clean.csv").read_bytes().replace(b"0.602", b"0\xd7602", 1)
    (tmp_path / "stray.csv").write_bytes(log)
    assert "line 3: column 3: " in read(tmp_path / "stray.csv").said
