"""Games that an earlier detector judged keep their own verdicts, whatever today's would say."""

import json
from pathlib import Path

import pytest

from jungle_motion.cli import main
from jungle_motion.recording.format import TODAYS_JUDGES
from jungle_motion.recording.reader import Recording
from tests.play.living_room import LivingRoom
from tests.recording.games import text_of, watch

SAMPLES = Path(__file__).parents[1] / "samples"
each_release = pytest.mark.parametrize("version", [1, 2])


def sample(version):
    return SAMPLES / f"recording-v{version}.jsonl.gz"


def written_verdicts(lines):
    """Read straight from the file, as (time, [(hand, onset, delay), ...])."""
    header, *rest = map(json.loads, lines)
    verdicts = []
    for call in (*header["history"], *(line for line in rest if isinstance(line, dict))):
        if call.get("call") == "verdict":
            entries = [(e["hand"], e["onset"], e.get("delay", 0)) for e in call["entries"]]
            verdicts.append((call["t"], entries))
        elif call.get("call") == "undone":
            verdicts.pop()
    return verdicts


def kept_verdicts(ledger):
    return [(v.t, [(e.hand, e.onset, e.delay) for e in v.entries]) for v in ledger.verdicts]


@each_release
def test_an_old_game_is_watched_with_the_onsets_and_handicaps_that_it_had(version):
    assert Recording(sample(version)).judged_by.detector == version < TODAYS_JUDGES.detector
    written = written_verdicts(text_of(sample(version)).splitlines())
    assert len(written) > 8
    assert kept_verdicts(watch(sample(version))) == written


@each_release
def test_an_old_game_that_was_cut_off_is_resumed_with_its_own_verdicts(version, tmp_path):
    lines = text_of(sample(version)).splitlines()
    last_verdict = max(n for n, line in enumerate(lines) if line.startswith('{"call":"verdict"'))
    (cut := tmp_path / "cut.jsonl").write_text("\n".join(lines[:last_verdict]) + "\n")
    room, old = LivingRoom(), Recording(cut)
    match = room.evening.dealer.resume(old)
    assert [s.handicap for s in match.sight.seats] == [s.handicap for s in old.setup.seats]
    room.evening.dealer.end_match()
    resumed = room.evening.dealer.library.games()[0]
    assert resumed.judged_by == TODAYS_JUDGES
    assert kept_verdicts(watch(resumed.path)) == written_verdicts(lines[:last_verdict])


def test_judging_an_old_game_afresh_names_both_detectors_when_a_close_duel_turns(capsys):
    assert main(["replay", str(sample(2)), "--headless"]) == 1
    complaint = capsys.readouterr().err
    assert "judged by detector 2" in complaint
    assert f"this release has detector {TODAYS_JUDGES.detector}" in complaint
