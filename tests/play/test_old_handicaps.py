"""Earlier releases added time to a quicker player's grabs, and their games keep it."""

import shutil
from pathlib import Path

import pytest

from jungle_motion.events import Control
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.reader import Recording
from tests.play.living_room import LivingRoom
from tests.play.modes.support import play_until, verdicts

RECORDINGS = Path(__file__).parents[1] / "recordings"
CUT_SHORT = RECORDINGS / "v2-cut-short-with-a-handicap.jsonl.gz"


@pytest.mark.parametrize("path", [RECORDINGS / "v1-eight-with-buttons.jsonl.gz", CUT_SHORT])
def test_old_games_are_watched_with_the_wins_that_a_handicap_gave(path):
    races = [verdict.entries for verdict in Playback(Recording(path)).ledger.verdicts]
    assert any(entries[0].onset > entry.onset for entries in races for entry in entries)


def test_old_games_are_resumed_with_their_handicaps_and_no_bubbles():
    room = LivingRoom()
    room.connect("a")
    room.connect("b")
    library = room.evening.dealer.library
    library.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(CUT_SHORT, library.new_path())
    match = room.evening.dealer.resume(library.interrupted())
    assert [seat.handicap for seat in match.sight.seats] == [0, 0.36]
    assert (len(verdicts(match)), match.ledger.table.options.bubbles) == (4, ())
    play_until(room, lambda match: match.sight.board.may_grab, grabs=lambda _showing: False)
    room.wait(0.3)
    room.press("b", Control.GRAB)
    room.wait(0.2)
    room.press("a", Control.GRAB)
    room.until(lambda: len(verdicts(match)) == 5)
    assert [(entry.hand, entry.delay) for entry in verdicts(match)[-1].entries] == [
        (0, 0),
        (1, 0.36),
    ]
