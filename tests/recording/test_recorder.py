import errno
import json
import os
import threading
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from time import sleep

import numpy as np
import pytest

from jungle_motion.errors import UserError
from jungle_motion.events import now
from jungle_motion.recording import packing
from jungle_motion.recording import recorder as recorder_module
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.game_events import Tick
from jungle_motion.referee.setup import HouseRules, Seat
from jungle_motion.rules.rulings import Reason
from tests.recording.games import CALLS, RECORDS, SETUP, change_header, record, sample, text_of
from tests.systems import linux_only


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.any-name"


def wait_until(condition):
    deadline = now() + 20
    while not condition():
        assert now() < deadline
        sleep(0.01)


def test_everything_comes_back_exactly(path):
    game = Recording(record(path, history=CALLS))
    assert (game.setup, game.history) == (SETUP, tuple(CALLS))
    assert abs(game.date - datetime.now(UTC)) < timedelta(minutes=5)
    assert list(game.records()) == RECORDS
    assert (game.finished, game.cut_short) == (True, False)


def test_an_abandoned_game_is_whole_but_not_finished(path):
    game = Recording(record(path, end=None))
    assert list(game.calls()) == CALLS
    assert (game.finished, game.cut_short) == (False, False)


def test_the_file_is_gzipped_json_lines_with_defaults_written_out(path):
    header, *lines = map(json.loads, text_of(record(path, history=CALLS)).splitlines())
    assert (header["format"], header["version"]) == ("jungle-motion-recording", 3)
    assert header["program"] == version("jungle-motion")
    assert lines[1] == ["sample", 0.02, "remote", 0, 128, 255]
    assert lines[-1] == {"end": 5.0}
    assert tuple(header["setup"]["house"]) == HouseRules.__struct_fields__
    for seat in (header["setup"]["seats"][1], lines[11][3]):
        assert tuple(seat) == Seat.__struct_encode_fields__
    for verdict in (header["history"][1], lines[8]):
        assert tuple(verdict["entries"][0]) == Entry.__struct_fields__
        assert verdict["choice"] == {"pot": False, "gifts": [[1, 2]]}


def test_numpy_numbers_are_written_as_plain_ones(path):
    verdict = Verdict(np.float64(1.5), Reason.MATCH, entries=(Entry(np.int64(1), 1.0, 0.25),))
    assert list(Recording(record(path, [verdict])).records()) == [verdict]


def test_a_game_far_faster_than_real_time_is_kept_whole(path):
    samples = [sample(n) for n in range(3 * recorder_module.BATCH + 1)]
    assert list(Recording(record(path, samples)).records()) == samples


def test_nothing_is_written_after_the_close(path):
    recorder = Recorder(path, SETUP, warn=pytest.fail)
    recorder.close()
    recorder.write(Tick(1.0))
    recorder.finish(2.0)
    assert text_of(path).count("\n") == 1


def test_writing_goes_on_while_the_disk_syncs(path, monkeypatch):
    syncing, released = threading.Event(), threading.Event()
    monkeypatch.setattr(packing, "SYNC_EVERY", 0.01)
    monkeypatch.setattr(os, "fsync", lambda _: (syncing.set(), released.wait(30)))
    with Recorder(path, SETUP, warn=pytest.fail) as recorder:
        assert syncing.wait(20)
        recorder.write(Tick(1.0))
        wait_until(lambda: list(Recording(path).records()) == [Tick(1.0)])
        released.set()


def test_a_failed_sync_is_told_once_on_the_games_thread(path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(packing, "SYNC_EVERY", 0.01)
    monkeypatch.setattr(os, "fsync", fail)
    told = []
    with Recorder(path, SETUP, warn=lambda _: told.append(threading.current_thread())) as recorder:
        wait_until(lambda: recorder.write(Tick(1.0)) or told)
        recorder.write(Tick(2.0))
    assert told == [threading.current_thread()]


@linux_only("a named pipe")
@pytest.mark.parametrize("patience", ["PLAYING_PATIENCE", "CLOSING_PATIENCE"])
def test_a_stalled_disk_never_holds_the_game(path, monkeypatch, patience):
    monkeypatch.setattr(recorder_module, patience, 0)
    os.mkfifo(path)  # that nobody empties
    other_end = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    warnings = []
    with Recorder(path, SETUP, warn=warnings.append) as recorder:
        for n in range(60_000):
            recorder.write(sample(n))
    os.close(other_end)
    assert warnings == [f"The rest of this game is not recorded in {path}: the disk is too slow."]


def test_a_game_left_running_stops_being_recorded_at_the_size_limit(path, monkeypatch):
    monkeypatch.setattr(packing, "LARGEST", 4000)
    warnings = []
    with Recorder(path, SETUP, warn=warnings.append) as recorder:
        for n in range(200):
            recorder.write(sample(n))
    assert len(warnings) == 1
    assert Recording(path).setup == SETUP


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        pytest.param("/dev/full", "the disk is full", marks=linux_only("/dev/full")),
        (".", "a folder"),
        ("notes.txt/game", "cannot be written"),
    ],
)
def test_a_path_that_cannot_be_written(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(UserError, match=cause):
        Recorder(tmp_path / name, SETUP, required=True)
    warnings = []
    recorder = Recorder(tmp_path / name, SETUP, warn=warnings.append)
    recorder.write(Tick(0.0))
    recorder.finish(1.0)
    assert len(warnings) == 1
    assert cause in warnings[0]


def test_the_null_device_takes_a_recording():
    Recorder(Path(os.devnull), SETUP, warn=pytest.fail, required=True).finish(1.0)


def test_a_mistyped_folder_is_not_made_for_a_required_path(tmp_path):
    with pytest.raises(UserError, match="no such file or folder"):
        Recorder(tmp_path / "typo" / "game", SETUP, required=True)


def test_a_recording_may_be_thrown_away():
    record(Path(os.devnull))  # any warning fails


def test_only_a_recording_or_an_empty_file_is_replaced(path, tmp_path):
    path.touch()
    record(record(path), [Tick(7.0)])
    assert list(Recording(path).records()) == [Tick(7.0)]
    (tmp_path / "thesis").write_text("years of work")
    for precious in (tmp_path / "thesis", change_header(path, version=4)):
        before, warnings = precious.read_bytes(), []
        with pytest.raises(UserError, match="choose another name"):
            Recorder(precious, SETUP, required=True)
        Recorder(precious, SETUP, warn=warnings.append).finish(1.0)
        assert (precious.read_bytes(), len(warnings)) == (before, 1)
