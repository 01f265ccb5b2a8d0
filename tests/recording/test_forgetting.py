"""A removed person's name leaves every recording, and nothing else does."""

import errno
import gzip
import json
import logging
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace

from jungle_motion.errors import UserError
from jungle_motion.recording.forgetting import GuestCopy
from jungle_motion.recording.library import Library
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.recording.unpacking import Unpacker
from jungle_motion.referee.game_events import Seated
from jungle_motion.storage.log import start_log
from jungle_motion.storage.store import Store
from jungle_motion.tools.rejudging import rejudge
from tests.recording.games import BOT, CALLS, RECORDS, REMOTE, SETUP, sample
from tests.storage.test_log import own_root_logger  # noqa: F401
from tests.ui.couch import couch
from tests.waiting import wait_for

SAMPLES = Path(__file__).parents[1] / "samples"
KEY = "person-3fa9c1d0"
GUEST = replace(REMOTE, player="p1")
LEA, TOM = replace(GUEST, name="Léa", person=KEY), replace(BOT, bot=None, name="Tom", person="t")


def played(path, seat=LEA, later=LEA, end=5.0):
    with Recorder(path, replace(SETUP, seats=(seat, TOM)), CALLS[:1], pytest.fail) as recorder:
        for each in [*map(sample, range(-3000, 0)), *RECORDS, Seated(4.5, 0, later)]:
            recorder.write(each)
        if end:
            recorder.finish(end)
    return path


def text_of(path):
    return b"".join(block for _line, block in Unpacker(path)).decode()


def contents(game):
    records = list(game.records())
    ends = game.finished, game.cut_short, game.has_end_mark()
    return game.setup, game.history, records, game.seatings(), ends


def forget(key=KEY):
    library = Library()
    library.forget(key)
    library.wait(30)
    return library


def relaunch():
    library = Library()
    library.wait(30)
    return library


def files(library):
    return {path for path in library.folder.rglob("*") if path.is_file()}


RESAVINGS = {
    "as recorded": lambda data: data,
    "killed": lambda data: data[:-9],
    "compressed again": lambda data: gzip.compress(gzip.decompress(data)),
    "unzipped": gzip.decompress,
    "PowerShell": lambda data: (
        gzip.decompress(data).decode().replace("\n", "\r\n").encode("utf-16")
    ),
}


@pytest.mark.parametrize("end", [5.0, None])
@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_the_file_becomes_the_one_that_a_guest_would_have_left(tmp_path, resave, end):
    library = Library()
    theirs = library.keep(played(library.new_path(), end=end), True)
    guests = played(tmp_path / "guest.gz", GUEST, GUEST, end)
    for path in (theirs, guests):
        path.write_bytes(resave(path.read_bytes()))
    library = forget()
    assert contents(Recording(theirs)) == contents(Recording(guests))
    assert "Léa" not in text_of(theirs) and KEY not in text_of(theirs)
    assert bool(library.interrupted()) == (not Recording(guests).has_end_mark())


def test_someone_who_only_took_a_hand_over_goes_too_and_other_games_are_not_written():
    library = Library()
    joined, other = played(library.new_path(), GUEST), played(library.new_path(), GUEST, GUEST)
    before = other.stat().st_ino
    forget()
    assert "Léa" not in text_of(joined)
    assert other.stat().st_ino == before


def test_a_name_in_a_torn_last_line_goes():
    path = played(Library().new_path(), end=None)
    text = text_of(path)
    path.write_bytes(text[: text.rindex('"person"')].encode())
    forget()
    assert "Léa" not in text_of(path)
    assert contents(Recording(path))[-1] == (False, True, False)


@pytest.mark.parametrize("version", [1, 2])
def test_each_released_format_keeps_its_verdicts(version):
    path = Library().new_path()
    path.parent.mkdir(parents=True)
    text = gzip.decompress((SAMPLES / f"recording-v{version}.jsonl.gz").read_bytes()).decode()
    header, rest = text.split("\n", 1)
    header = json.loads(header)
    named = {"name": "Léa", "person": "monkey"} if version == 2 else {}
    header["setup"]["seats"][0] |= {"level": None, **named}
    path.write_bytes(gzip.compress(f"{json.dumps(header)}\n{rest}".encode()))
    before = Recording(path)
    assert before.setup.seats[0].person == "monkey"
    calls, difference = list(before.calls()), rejudge(before).difference
    forget("monkey")
    after = Recording(path)
    assert after.setup.seats[0] == replace(before.setup.seats[0], name="", person="")
    assert (after.version, list(after.calls()), after.has_end_mark()) == (version, calls, True)
    assert rejudge(after).difference == difference


def test_on_a_full_disk_the_name_is_not_shown_and_a_later_launch_finishes(tmp_path):
    def full(_file):
        raise OSError(errno.ENOSPC, "")

    path = played(Library().new_path(), end=None)
    before, guests = path.read_bytes(), Recording(played(tmp_path / "g.gz", GUEST, GUEST, None))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for library in (forget(), relaunch(), relaunch()):
            for game in (*library.games(), library.interrupted(), library.open(path)):
                assert contents(game) == contents(guests)
    assert path.read_bytes() == before
    assert files(relaunch()) == {path}
    assert contents(Recording(path)) == contents(guests)


KILLED = """
import os, sys
from jungle_motion.recording.library import Library
from jungle_motion.recording.packing import Packer
setattr(Packer, sys.argv[1], lambda *_: os._exit(9))
library = Library()
library.forget(sys.argv[2])
library.wait(30)
"""


@pytest.mark.parametrize("during", ["add", "__exit__"])
def test_a_kill_loses_no_game_and_the_next_launch_finishes(during):
    path = played(Library().new_path())
    before = path.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED, during, KEY]).returncode == 9
    assert path.read_bytes() == before
    library = Library()
    assert [game.setup.seats for game in library.games()] == [(GUEST, TOM)]
    library.wait(30)
    assert files(library) == {path}
    assert "Léa" not in text_of(path)


def test_a_game_that_is_kept_while_it_is_rewritten_stays_one_file(monkeypatch):
    library, writing, moved = Library(), threading.Event(), threading.Event()
    path, write = played(library.new_path()), GuestCopy.write

    def slowly(copy, draft):
        write(copy, draft)
        writing.set()
        moved.wait(30)

    monkeypatch.setattr(GuestCopy, "write", slowly)
    library.forget(KEY)
    assert writing.wait(30)
    kept = library.keep(path, True)
    moved.set()
    library.wait(30)
    assert [game.path for game in library.games()] == [kept]
    assert "Léa" not in text_of(kept)


def test_a_game_that_is_being_recorded_is_rewritten_only_once_it_is_whole():
    library = Library()
    recorder = library.record(replace(SETUP, seats=(LEA, TOM)), (), pytest.fail)
    library.forget(KEY)
    library.wait(0.1)
    for each in RECORDS:
        recorder.write(each)
    recorder.finish(5.0)
    library.wait(30)
    game = Recording(recorder.path)
    assert (game.setup.seats, list(game.records())) == ((GUEST, TOM), RECORDS)


def test_a_damaged_recording_is_left_as_it_is_and_shows_a_guest():
    path = played(Library().new_path(), end=None)
    path.write_bytes(damaged := path.read_bytes() + b"damage")
    forget()
    relaunch()
    (game,) = relaunch().games()
    assert (game.setup.seats, path.read_bytes()) == ((GUEST, TOM), damaged)
    with pytest.raises(UserError):
        contents(game)


def test_removing_someone_leaves_their_name_in_no_file_and_on_no_replay(home):
    config, data = home / "config", home / "data"
    played(Library().new_path())
    config.mkdir()
    profiles = (SAMPLES / "profiles-v2.toml").read_bytes()
    for name in ("profiles.toml", "profiles.damaged-1.toml"):
        (config / name).write_bytes(profiles.replace('🦊"'.encode(), b""))
    store = Store(lambda _line: None)
    for person in store.people:
        store.records.submit(person, "drill", 1)
    shutil.copy(data / "records.jsonl", data / "records-copy.damaged-1.jsonl")
    cup = f'[{{"name": "Papi",\n "person": "Papi"}}, {{\n"name": "Léa",\n "person": "{KEY}"'
    (data / "cup.damaged-1.json").write_text(cup, encoding="utf-16")
    log = start_log()
    logging.getLogger("jungle_motion.ui.overlays.notices").info("There is already a Léa.")
    shutil.copy(log, f"{log}.1")
    with couch() as sofa:
        sofa.keys("i")
        for label in ("People", "Léa"):
            sofa.choose(label)
        sofa.choose("Remove", hold=True)
        sofa.keys("escape")
        sofa.choose("Replays")
        # The notice about the missing quote covers the list at first.
        wait_for(lambda: sofa.wait(5) or "Frog, Tom" in sofa.screen)
        sofa.evening.dealer.library.wait(30)
    logging.getLogger("jungle_motion.threads").info("still logging")
    texts = {path.name: text_of(path) for path in home.rglob("*") if path.is_file()}
    assert [name for name, text in texts.items() if "Léa" in text] == []
    assert ["Papi" in text for name, text in texts.items() if "damaged" in name] == [True] * 3
    assert "already a {name}." in texts[log.name] and "still logging" in texts[log.name]
