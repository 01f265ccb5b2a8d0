"""What each released format has promised. A failure here calls for a new version, not a new sample.

The samples are never judged afresh: the detector is free to improve.
"""

import json
from pathlib import Path
from typing import get_args

import pytest

from jungle_motion.animals import Animal
from jungle_motion.events import Control, Kind
from jungle_motion.levels import Level
from jungle_motion.recording.format import VERSION, Record
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import Tiebreak
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage import profiles, settings
from tests.recording.games import text_of, watch

SAMPLES = Path(__file__).parents[1] / "samples"
V1 = SAMPLES / "recording-v1.jsonl.gz"  # a resumed game between bots, with a pause and an undo


@pytest.mark.parametrize(
    ("name", "latest"),
    [
        ("recording-v{}.jsonl.gz", VERSION),
        ("settings-v{}.toml", settings.LAYOUT.version),
        ("profiles-v{}.toml", profiles.LAYOUT.version),
    ],
)
def test_every_version_has_a_sample(name, latest):
    assert all((SAMPLES / name.format(version)).is_file() for version in range(1, latest + 1))


def holds(written, stored):
    """Whether all that was stored is there. Fields may have been added since."""
    if isinstance(stored, dict):
        return all(name in written and holds(written[name], stored[name]) for name in stored)
    if isinstance(stored, list):
        return len(written) >= len(stored) and all(map(holds, written, stored))
    return written == stored


def test_version_1_opens_whole(tmp_path):
    game = Recording(V1)
    records = list(game.records())
    assert (len(records), game.finished, game.cut_short) == (13942, True, False)
    assert set(map(type, records)) == set(get_args(Record))

    # The reader passes over unknown fields, so a renamed one shows only when written again.
    with Recorder(tmp_path / "again", game.setup, game.history, pytest.fail) as recorder:
        for record in records:
            recorder.write(record)
    stored, written = (
        list(map(json.loads, text_of(path).splitlines())) for path in (V1, recorder.path)
    )
    del stored[0]["date"], stored[0]["program"], stored[-1]
    assert holds(written, stored)


def test_version_1_is_watched_as_it_was_played():
    ledger = watch(V1)
    reasons = [verdict.reason for verdict in ledger.verdicts]
    assert (len(reasons), reasons[:7]) == (
        18,
        ["in", "match", "match", "match", "no-match", "match", "look-alike"],
    )
    assert (ledger.table.over, ledger.table.ranking) == (True, ((1,), (0,), (2,), (3,)))
    last_pile = " ".join(map(str, ledger.table.draw[3]))  # depends on every shuffle
    assert last_pile == "out 13o 13y in 13p 13g 20p 20o 4p 14g 14y 20y 14p 14o"


WORDS_OF_VERSION_1 = {
    Animal: "monkey tiger elephant frog toucan panda hippo crocodile",
    Control: "a b c z 1 2 plus minus home up down left right",
    Ending: "first two-left",
    Flipping: "by-hand nudged automatic",
    Kind: "remote nunchuk keys gamepad bot",
    Level: "cub easy quick expert",
    Pack: "base extension expert fifth-colour children",
    Reason: "match in three-colours last-in hands no-match look-alike not-your-match cancelled "
    "frozen colours-count passed own-hands wrong-hand grabbed-on-hands toppled too-early "
    "signal-lost last-out last-colour turnover stalemate",
    settings.Handicaps: "off by-level adaptive",
    Tiebreak: "fingers lower earlier draw",
}


@pytest.mark.parametrize("kind", WORDS_OF_VERSION_1)
def test_no_stored_word_has_gone(kind):
    assert set(WORDS_OF_VERSION_1[kind].split()) <= set(kind)
