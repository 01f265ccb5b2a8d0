"""`jungle-motion detect`, on logs as people save them."""

import gzip
import json
import random

import numpy as np
import pytest
from PIL import Image, ImageColor

from benchmarks.detector_signals import Hand
from jungle_motion.cli import main
from jungle_motion.drawing.palette import GOLD
from jungle_motion.tools.logs import lines
from jungle_motion.tools.logs.writer import write_log

SAMPLES = Hand(np.random.default_rng(1)).swing(1, 3).record(2)
SAMPLES[:, 0] = np.arange(len(SAMPLES)) / 100


def log(header="t,x,y,z", row="{},{},{},{}", samples=SAMPLES):
    return "\n".join([header, *(row.format(*cells) for cells in samples.round(4))]) + "\n"


CLEAN = log()
COUNTS = SAMPLES * (1, 26, 26, 26) + (0, 128, 128, 128)
FORMS = {
    "semicolons and decimal commas": (CLEAN.replace(",", ";").replace(".", ","), ""),
    "quoted decimal commas": (log(row='"{}","{}","{}","{}"').replace(".", ","), ""),
    "tabs": (CLEAN.replace(",", "\t"), ""),
    "spaces": (CLEAN.replace(",", "   "), ""),
    "BOM and CRLF": (CLEAN.replace("\n", "\r\n").encode("utf-8-sig"), ""),
    "UTF-16": (CLEAN.encode("utf-16"), ""),
    "capitals": (log("Time (s), Accel X, Accel Y, Accel Z"), ""),
    "lists": (log("", "[{}, {}, {}, {}]"), ""),
    "a title in JSON": (log('{"device": "mine"}\nt,x,y,z'), ""),
    "no header": (log(""), ""),
    "titles and blanks": (log("Essai du 3 février\n\nt,x,y,z\n,,,").encode("cp1252"), ""),
    "extra columns": (log("who,z,y,x,t,battery", "me,{3},{2},{1},{0},80"), ""),
    "named columns": (log("a,b,c,d,e", "7,{},{},{},{}"), "--columns b,c,d,e"),
    "milliseconds": (log(samples=SAMPLES * (1000, 1, 1, 1)), "--time ms"),
    "m/s2": (log(samples=SAMPLES * (1, 9.80665, 9.80665, 9.80665)), "--unit m/s2"),
    "counts at a fixed rate": (log("", "{1} {2} {3}", COUNTS), "--counts 26 --rate 100"),
}


@pytest.fixture
def detect(tmp_path, capsys):
    """Returns the grabs, or the one line that refuses the file."""

    def run(content, options=""):
        path = tmp_path / "mine.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["detect", "--json", str(path), *options.split()])
        out, err = capsys.readouterr()
        if status == 0:
            assert json.loads(out)["file"] == str(path)
            return json.loads(out)["grabs"]
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert "mine.csv" in err
        return err

    return run


@pytest.mark.parametrize(("content", "options"), FORMS.values(), ids=FORMS)
def test_every_form_gives_the_clean_logs_grab(detect, content, options):
    [grab] = detect(CLEAN)
    assert 0.95 < grab["onset"] < 1.1
    assert detect(content, options) == [pytest.approx(grab, abs=1e-4)]


def with_row(row):
    rows = CLEAN.splitlines()
    return "\n".join([*rows[:50], row, *rows[50:]])


REFUSED = {
    "add --time ms": FORMS["milliseconds"][0],
    "add --unit m/s2": FORMS["m/s2"][0],
    "add --counts 26": log(samples=COUNTS),
    "add --rate 100": log("x,y,z", "{1},{2},{3}"),
    "shows no steady gravity": log(samples=SAMPLES - (0, *SAMPLES[0, 1:])),
    "line 51: column 3: `nan`": with_row("0.485,0,nan,1"),
    "line 51: time runs backwards": with_row("0.1,0,0,1"),
    "line 51: `0.485,0` has too few columns": with_row("0.485,0"),
    "line 51: longer than the limit": with_row("1" * 20_000),
    "separate by semicolons": CLEAN.replace(".", ","),
    "compressed with gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "not plain text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "is it the right file?": 'draw = ["1y", "1o"]',
    "no samples": "",
    "only one sample": "0,0,0,1",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_log_in_doubt_is_refused_with_the_cause(detect, cause):
    assert cause in detect(REFUSED[cause])


def test_what_capture_saved_is_in_g_though_the_hand_never_rested(detect, tmp_path):
    samples = Hand(np.random.default_rng(1)).fidget(0, 0.5, 2).swing(1, 3).record(2)
    assert "add --unit g" in detect(log(samples=samples))
    write_log(tmp_path / "saved.csv", samples.tolist(), "grab")
    assert len(detect((tmp_path / "saved.csv").read_bytes())) == 1


@pytest.mark.parametrize("limit", ["LARGEST_FILE", "MOST_LINES"])
def test_the_limits(detect, monkeypatch, limit):
    monkeypatch.setattr(lines, limit, 100)
    assert "split the log" in detect(CLEAN)


@pytest.mark.parametrize("form", FORMS)
def test_fuzzing_ends_in_a_result_or_one_line(detect, form):
    content, options = FORMS[form]
    chance = random.Random(form)
    scraps = [b"", b"\n", b'"', b",", b";", b"-", b"e99", b"inf", b"\0", b"\xff", b"\xef\xbb\xbf"]
    for _ in range(15):
        data = bytearray(content.encode() if isinstance(content, str) else content)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(min(len(data), chance.choice([40, 10**6])))
            data[at : at + chance.choice([0, 1, 9, 900])] = chance.choice(scraps)
        assert isinstance(detect(bytes(data), options), list | str)


def test_a_plot_marks_the_grab(detect, tmp_path):
    def gold_line(content):
        detect(content, f"--plot {tmp_path / 'plot.png'}")
        with Image.open(tmp_path / "plot.png") as picture:
            gold = (np.asarray(picture.convert("RGB")) == ImageColor.getrgb(GOLD)).all(axis=2)
        return gold.sum(axis=0).max() > 300

    assert gold_line(CLEAN)
    assert not gold_line(log(samples=SAMPLES[:90]))


def test_a_plot_lays_takes_end_to_end(detect, tmp_path):
    detect(f"<take>\n{CLEAN}</take>\n" * 2, f"--plot {tmp_path / 'plot.png'}")
    with Image.open(tmp_path / "plot.png") as picture:
        gold = (np.asarray(picture.convert("RGB")) == ImageColor.getrgb(GOLD)).all(axis=2)
    onsets = np.flatnonzero(gold.sum(axis=0) > 300)
    assert np.ptp(onsets) > 500


def test_a_bad_log_does_not_stop_the_others(tmp_path, capsys):
    (tmp_path / "good.csv").write_text(CLEAN, encoding="utf-8")
    assert main(["detect", str(tmp_path / "absent.csv"), str(tmp_path / "good.csv")]) == 2
    out, err = capsys.readouterr()
    assert "good.csv: 1 grab" in out
    assert "absent.csv" in err
