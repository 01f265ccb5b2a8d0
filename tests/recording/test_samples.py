"""What each released format has promised. A failure here calls for a new version, not a new sample.

The samples are never judged afresh: the detector is free to improve.
"""

import json
from pathlib import Path
from typing import get_args

import pytest

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.events import Button, Control
from jungle_motion.levels import Level
from jungle_motion.recording.format import VERSION, Judges, Record
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import Begun, Feint, Move, PutBack, Tiebreak
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage import profiles, records_file, settings
from tests.recording.games import text_of, watch

SAMPLES = Path(__file__).parents[1] / "samples"
V1 = SAMPLES / "recording-v1.jsonl.gz"  # a resumed game between bots, with a pause and an undo
V2 = SAMPLES / "recording-v2.jsonl.gz"  # the same, with a 16-bit sensor and a late controller
V3 = SAMPLES / "recording-v3.jsonl.gz"  # a short game with buttons, in which a card is put back


@pytest.mark.parametrize(
    ("name", "latest"),
    [
        ("recording-v{}.jsonl.gz", VERSION),
        ("settings-v{}.toml", settings.LAYOUT.version),
        ("profiles-v{}.toml", profiles.LAYOUT.version),
        ("records-v{}.jsonl", records_file.VERSION),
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


def written_again(sample, tmp_path):
    """The reader passes over unknown fields, so a renamed one shows only when written again."""
    game = Recording(sample)
    with Recorder(tmp_path / "again", game.setup, game.history, pytest.fail) as recorder:
        for record in game.records():
            recorder.write(record)
    assert (game.finished, game.cut_short) == (True, False)
    stored, written = (
        list(map(json.loads, text_of(path).splitlines())) for path in (sample, recorder.path)
    )
    for name in ("date", "program", "version", "judged_by"):
        stored[0].pop(name, None)
    return stored[:-1], written


def test_version_2_opens_whole(tmp_path):
    stored, written = written_again(V2, tmp_path)
    assert holds(written, stored)
    newer = {PutBack, Begun, Move, Feint}
    assert set(map(type, Recording(V2).records())) == set(get_args(Record)) - newer


def test_version_3_opens_whole_and_is_watched_as_it_was_played(tmp_path):
    stored, written = written_again(V3, tmp_path)
    assert holds(written, stored)
    ledger = watch(V3)
    assert (sum(isinstance(c, PutBack) for c in Recording(V3).calls()), ledger.over) == (1, True)
    assert (
        " ".join(map(str, ledger.table.draw[1][-12:]))
        == "16p 7y 10p 6g 16g 16o 1p 9o 9y 6y out 10g"
    )


def as_version_1(seat):
    device = seat["device"]
    return seat | device | (device["accelerometer"] or {"zero": None, "one": None})


def test_version_1_opens_whole(tmp_path):
    stored, written = written_again(V1, tmp_path)
    assert (len(stored), Recording(V1).judged_by) == (1 + 13942, Judges(1, 1))
    setup = written[0]["setup"]
    setup["seats"] = list(map(as_version_1, setup["seats"]))
    setup["options"]["two_hands"] = bool(setup["options"]["sides"])
    for line in (line for line in written if isinstance(line, list)):
        if line[0] == "button":
            line[3] = {"flip": "a", "grab": "b"}[line[3]]
        elif line[0] == "seated":
            line[3] = as_version_1(line[3])
    assert holds(written, stored)


def test_every_controller_and_button_of_version_1_keeps_its_meaning(tmp_path):
    header = json.loads(text_of(V1).partition("\n")[0])
    header["setup"]["options"]["two_hands"] = True
    first, second, third, _ = header["setup"]["seats"]
    first |= {"controller": "r", "kind": "remote", "zero": [120, 130, 125], "one": [145, 157, 151]}
    second |= {"controller": "n", "kind": "nunchuk", "cabled_to": "r", "zero": [0, 0, 0]}
    third |= {"kind": "keys", "threshold": None}
    names = "a b c z home 1 2 plus minus up down left right"
    lines = [header, *(["button", 1.0, "r", name, True] for name in names.split())]
    (tmp_path / "old").write_text("".join(json.dumps(line) + "\n" for line in lines))
    game = Recording(tmp_path / "old")
    remote, nunchuk, keys, _ = (seat.device for seat in game.setup.seats)
    assert remote.accelerometer.to_g(120, 157, 73) == (0, 1, -2)
    assert (nunchuk.accelerometer.to_g(128, 128, 179), nunchuk.cabled_to) == ((0, 0, 1), "r")
    assert (remote.lateness, keys.lateness, keys.accelerometer) == (0.5, 0, None)
    assert game.setup.options.sides == (0, 1, 0, 1)
    controls = [record.control for record in game.records() if isinstance(record, Button)]
    assert controls[:5] == ["flip", "grab", "flip", "flip-or-grab", "pause"]
    assert set(controls) == set(Control)


def test_a_kind_of_controller_that_version_1_never_had_is_named(tmp_path):
    header = json.loads(text_of(V1).partition("\n")[0])
    header["setup"]["seats"][0]["kind"] = "wand"
    (tmp_path / "old").write_text(json.dumps(header) + "\n")
    with pytest.raises(UserError, match="wand"):
        Recording(tmp_path / "old")


def test_version_1_is_watched_as_it_was_played():
    ledger = watch(V1)
    reasons = [verdict.reason for verdict in ledger.verdicts]
    assert (len(reasons), reasons[:7]) == (
        18,
        ["in", "match", "match", "match", "no-match", "match", "look-alike"],
    )
    assert (ledger.table.over, ledger.ranking) == (True, ((1,), (0,), (2,), (3,)))
    last_pile = " ".join(map(str, ledger.table.draw[3]))  # depends on every shuffle
    assert last_pile == "out 13o 13y in 13p 13g 20p 20o 4p 14g 14y 20y 14p 14o"


WORDS_OF_VERSION_1 = {
    Animal: "monkey tiger elephant frog toucan panda hippo crocodile",
    Ending: "first two-left",
    Flipping: "by-hand nudged automatic",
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
    assert all(kind(word) in kind for word in WORDS_OF_VERSION_1[kind].split())
