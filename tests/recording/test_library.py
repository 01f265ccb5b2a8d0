import gzip
import shutil
import threading

import pytest

from jungle_motion.errors import UserError
from jungle_motion.recording.format import VERSION
from jungle_motion.recording.library import NEWEST, Library
from jungle_motion.recording.reader import Recording
from tests.recording.games import CALLS, RECORDS, change_header, record


@pytest.fixture
def library():
    return Library()


def paths(library):
    return [game.path for game in library.games()]


def test_before_the_first_game(library, home):
    library.prune()
    assert (library.games(), library.interrupted()) == ([], None)
    assert library.new_path() != library.new_path()
    assert library.new_path().is_relative_to(home)


def test_games_come_newest_first_even_if_the_clock_went_back(library):
    first = record(library.folder / "0001_2099-01-01_20-00-00.jsonl.gz")
    second = record(Library().new_path())
    named = record(library.folder / "grandma wins.jsonl.gz")
    (library.folder / "notes.txt").write_text("not a game")
    assert paths(library) == [second, first, named]


def test_keeping_and_letting_go(library, tmp_path):
    older, newer = record(library.new_path()), record(library.new_path())
    kept = library.keep(older, True)
    assert (library.is_kept(kept), library.is_kept(newer)) == (True, False)
    assert paths(library) == [newer, kept]
    assert library.keep(kept, True) == kept
    assert library.keep(kept, False) == older
    elsewhere = record(tmp_path / "mine.gz")
    assert library.keep(elsewhere, True) == elsewhere


def test_a_game_that_is_still_open_for_a_moment_can_be_kept(library):
    """Only Windows minds."""
    path = record(library.new_path())
    threading.Timer(0.1, path.open("rb").close).start()
    assert library.is_kept(library.keep(path, True))


def test_keeping_never_overwrites(library):
    path = record(library.new_path())
    library.keep(path, True)
    with pytest.raises(UserError, match="cannot be moved"):
        library.keep(library.new_path(), True)
    with pytest.raises(UserError, match="name is taken"):
        library.keep(record(path), True)


def test_pruning_deletes_only_the_games_own_old_files(library):
    old = record(library.new_path())
    safe = [
        library.keep(record(library.new_path()), True),
        change_header(record(library.new_path()), version=VERSION + 1),
        record(library.folder / "grandma wins.jsonl.gz"),
        shutil.copy(__file__, library.new_path()),
        *(shutil.copy(old, library.new_path()) for _ in range(NEWEST)),
    ]
    library.prune()
    assert {path for path in library.folder.rglob("*") if path.is_file()} == set(safe)


@pytest.mark.parametrize("recompressed", [False, True])
@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ({"end": None}, True),
        ({"end": None, "records": [], "history": CALLS}, True),
        ({"end": None, "records": RECORDS[:4]}, False),
        ({}, False),
    ],
)
def test_only_the_newest_game_is_offered_and_only_if_under_way(
    library, game, offered, recompressed
):
    record(library.new_path(), end=None)
    path = record(library.new_path(), **game)
    if recompressed:
        path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes())))
    found = library.interrupted()
    assert (found and found.path) == (path if offered else None)


def test_a_long_game_is_not_read_through_at_start_up(library):
    path = record(library.new_path(), end=None)
    with path.open("ab") as file:  # only a reader that goes on to here can notice
        file.write(gzip.compress(b" \n" * 100_000 + b"{damage}\n"))
    assert library.interrupted().path == path
    with pytest.raises(UserError):
        list(Recording(path).calls())
