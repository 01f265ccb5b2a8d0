"""Seeded damage to logs. A long run: `python -m tests.tools.logs.fuzzing MINUTES FIRST_SEED`."""

import io
import random
import sys
import tempfile
import time
import warnings
import zipfile
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from itertools import count
from math import isfinite
from pathlib import Path

from jungle_motion.cli import main
from tests.tools.logs.support import LOGS, Outcome

SAMPLES = {path: path.read_text(encoding="utf-8") for path in sorted(LOGS.rglob("*.*"))}
ODD_CELLS = [
    *("", " ", '"', '""', "nan", "inf", "-1e400", "1e19", "1e-320", "0", "-0", "9" * 400, "٣", "²"),
    *("1,5", "0x10", "12:00", "99:99:99", "0001-01-01T00:00:00+23:00", "9999-12-31 23:59:59.9"),
    *("t", "x", "y", "z", "time [ms]", "gyro", "accelerometer", "gravity x", "(" * 50, "<take>"),
    *("#N/A", "#DIV/0!", "1\u00a0234,5", "1 000", "1,234,567", "998", "1.002"),
    *("#", "\x00", "\x1b[2J", "\u2028", "\r", "\t", ";", "é" * 200, "1:" + "0" * 5000),
]
OPTIONS = [
    *[""] * 8,
    *("--rate 100", "--rate 10", "--time ms", "--time ns", "--unit m/s2", "--unit mg", "--unit g"),
    *("--counts 26", "--counts 102 --zero 512 --rate 100", "--counts 0.001", "--zero 1e9"),
    *("--columns 1,2,3,4", "--columns 2,5,4,3", "--columns 1,2,3,99", "--columns time,x,y,z"),
    "--columns 1,2,3 --rate 100",
]
ENCODINGS = [*["utf-8"] * 6, "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def try_one(seed, folder):
    """Gives "read", "refused" or "advised". Fails on any other outcome."""
    chance = random.Random(seed)
    path = _damaged_zip(chance, folder) if chance.random() < 0.2 else _damaged_log(chance, folder)
    options = chance.choice(OPTIONS)
    outcome = _detect(path, options)
    for advice in outcome.advice:
        followed = f"{options} {advice}"
        assert _detect(path, followed).grabs is not None, f"{followed} was bad advice"
    assert list(folder.iterdir()) == [path]
    path.unlink()
    return "read" if outcome.grabs is not None else "advised" if outcome.advice else "refused"


def _detect(path, options):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        with warnings.catch_warnings(action="error"):
            status = main(["detect", "--json", str(path), *options.split()])
        outcome = Outcome.of(status, out.getvalue(), err.getvalue())
    assert all(line.isprintable() and len(line) < 800 for line in outcome.said.split("\n"))
    assert "fault of the system" not in outcome.said
    assert all(isfinite(number) for grab in outcome.grabs or () for number in grab.values())
    return outcome


def _damaged_log(chance, folder):
    sample = chance.choice(list(SAMPLES))
    data = _damaged_text(SAMPLES[sample], chance).encode(chance.choice(ENCODINGS), "replace")
    (folder / sample.name).write_bytes(_damaged_bytes(data, chance))
    return folder / sample.name


def _damaged_zip(chance, folder):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for sample, text in SAMPLES.items():
            if sample.parent.name == "app":
                name = chance.choice([*[""] * 9, "a/", "../", "\\", "é/", "a/" * 9]) + sample.name
                content = _damaged_text(text, chance) if chance.random() < 0.5 else text
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    (folder / "export.zip").write_bytes(_damaged_bytes(data.getvalue(), chance))
    return folder / "export.zip"


def _damaged_text(text, chance):
    separator = max(",; ", key=text.count)
    rows = [line.split(separator) for line in text.splitlines()]
    for _ in range(chance.randrange(4)):
        at = min(len(rows) - 1, chance.choice([0, 0, 1, chance.randrange(len(rows))]))
        column, odd = chance.randrange(len(rows[at]) or 1), chance.choice(ODD_CELLS)
        match chance.randrange(9):
            case 0 | 1:
                rows[at] = [*rows[at][:column], odd, *rows[at][column + 1 :]]
            case 2:
                rows = [rows[0], *([*row[:column], odd, *row[column + 1 :]] for row in rows[1:])]
            case 3:
                rows = [row[:column] + row[column + 1 :] for row in rows]
            case 4:
                rows = [row[column : column + 1] + row for row in rows]
            case 5:
                rows = chance.choice([rows[: at + 1], rows[: at + 2], rows[at:], rows[1:] or rows])
            case 6:
                rows.insert(at, chance.choice([[odd], chance.choice(rows)]))
            case 7:
                rows = rows[:1] + rows[1 :: chance.choice([-1, 2, 11, 100])]
            case _:
                rows[at] = chance.sample(rows[at], len(rows[at]))
    return "\n".join(map(chance.choice([separator, separator, *",;\t |"]).join, rows))


def _damaged_bytes(data, chance):
    """A file's two ends matter most: a log's header is at one, and a zip's index at the other."""
    data = bytearray(data)
    for _ in range(chance.choice([0, 0, 0, 1, 4]) if data else 0):
        at = chance.choice([chance.randrange(len(data)), chance.randrange(-250, 80)])
        data[at % len(data)] = chance.choice([0, 255, chance.randrange(256)])
    return data


if __name__ == "__main__":
    outcomes, slowest = Counter(), 0.0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in count(int(sys.argv[2])):
            if (began := time.process_time()) > 60 * float(sys.argv[1]):
                break
            (folder := Path(scratch, str(seed))).mkdir()
            try:
                outcomes[try_one(seed, folder)] += 1
                folder.rmdir()
            except Exception as error:
                outcomes["failed"] += 1
                print(f"seed {seed}: {error!r:.200}", flush=True)
            slowest = max(slowest, time.process_time() - began)
    print(f"{dict(outcomes)}; the slowest took {slowest:.2f} s")
    sys.exit(bool(outcomes["failed"]))
