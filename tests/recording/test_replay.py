"""`replay --headless` and watching, on games that were really played."""

import json
import random
import re

import pytest

from jungle_motion.cli import main
from jungle_motion.errors import UserError
from jungle_motion.levels import Level
from jungle_motion.motion.detector import GrabDetector
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.decks import PACKS
from jungle_motion.rules.options import Options, Pack
from jungle_motion.tools import summary
from jungle_motion.tools.simulation import bot_seats
from tests.recording.games import play, text_of, watch

LEVELS = [Level.EXPERT] * 2
SETUP = Setup(1, bot_seats(LEVELS, swinging=True), staged=("1y in 3y", "1o 2o 4o"))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "game.jsonl.gz"
    return play(path, SETUP), text_of(path)


@pytest.fixture
def game(played):
    return played[0]


@pytest.fixture
def text(played):
    return played[1]


@pytest.fixture
def path(tmp_path, text):
    (tmp_path / "game.jsonl").write_text(text)
    return tmp_path / "game.jsonl"


def replay(path, capsys):
    status = main(["replay", str(path), "--headless", "--json"])
    return status, *capsys.readouterr()


def verdict_lines(text):
    return list(re.finditer(r'\{"call":"verdict".*\n', text))


def test_the_result_is_that_of_the_game(path, game, capsys):
    assert replay(path, capsys) == (0, summary.as_json(1, game.referee) + "\n", "")


def test_a_game_that_a_newer_detector_judges_otherwise_can_still_be_watched(
    path, game, capsys, monkeypatch
):
    hear = GrabDetector.feed
    monkeypatch.setattr(GrabDetector, "feed", lambda self, t, *_: hear(self, t, 0.0, 0.0, 1.0))
    status, printed, complaint = replay(path, capsys)
    first = summary.describe(game.referee.ledger.verdicts[0])
    assert status == 1
    assert complaint.startswith(f"{path}: verdict 1 differs. Recorded: {first}")
    assert complaint.endswith(" loses. Judged afresh: none.\n")
    assert json.loads(printed)["verdicts"] == []
    assert watch(path).verdicts == game.referee.ledger.verdicts


def test_a_game_outlives_a_change_to_the_packs(tmp_path, capsys, monkeypatch):
    setup = Setup(2, bot_seats(LEVELS), Options(short=True))
    path, resumed = tmp_path / "game", tmp_path / "resumed"
    game = play(path, setup)
    monkeypatch.setitem(PACKS, Pack.BASE, PACKS[Pack.EXPERT])
    assert replay(path, capsys) == (0, summary.as_json(2, game.referee) + "\n", "")
    old = Recording(path)
    Recorder(resumed, old.setup, Playback(old).calls, pytest.fail).close()
    assert watch(resumed).table == watch(path).table == game.referee.ledger.table


def test_a_changed_verdict_is_named(path, text, capsys):
    second = verdict_lines(text)[1][0]
    path.write_text(
        text.replace(second, json.dumps(json.loads(second) | {"reason": "toppled"}) + "\n")
    )
    status, _, complaint = replay(path, capsys)
    assert status == 1
    assert re.search(r"verdict 2 differs. Recorded: .*toppled.* Judged afresh: .* s: ", complaint)


@pytest.mark.parametrize("ending", ['{"end":', "[", ""], ids=["cut", "torn", "abandoned"])
def test_a_verdict_that_was_never_recorded_is_named(path, text, ending, capsys):
    path.write_text(text.replace(verdict_lines(text)[0][0], "").partition('{"end"')[0] + ending)
    status, _, complaint = replay(path, capsys)
    assert status == 1
    assert "verdict 1 differs. Recorded: none." in complaint


@pytest.mark.parametrize("beyond", [0, 20], ids=["before", "inside"])
def test_a_cut_at_a_verdict_is_no_difference(path, text, beyond, capsys):
    path.write_text(text[: verdict_lines(text)[1].start() + beyond])
    status, printed, complaint = replay(path, capsys)
    assert (status, len(json.loads(printed)["verdicts"])) == (0, 2)
    assert ("cut short" in complaint) == bool(beyond)


def test_calls_that_do_not_fit_the_cards_are_refused(path, text, capsys):
    stray = '{"call":"reveal","t":1,"hand":1}'
    path.write_text(text.replace('"history":[]', f'"history":[{stray}]'))
    with pytest.raises(UserError, match=path.name):
        watch(path)
    status, _, complaint = replay(path, capsys)
    assert status == 2
    assert "line 1: its history does not fit" in complaint


NUMBERS = ["0", "1", "-1", "2", "0.01", "9.9", "255", "-3000", "600000", "1e-300", "null"]
WORDS = ["remote", "nunchuk", "keys", "automatic", "hands", "last-in", "turnover", "signal-lost"]
WORDS += ["toppled", "undone", "reveal", "pause", "resume", "undo", "shown", "bot-tiger", "in out"]


def altered(text, chance):
    """Damage that leaves JSON, so that much of it gets past the reader and into the game."""
    lines = text.splitlines()
    rare = [n for n, line in enumerate(lines) if not line.startswith(('["sample', '["tick'))]
    for _ in range(chance.randint(1, 2)):
        at = chance.choice(
            [0, chance.choice(rare), chance.choice(rare), chance.randrange(len(lines))]
        )
        line = lines[at]
        numbers = list(re.finditer(r"(?<=[\[,:])([-\d.]+|null)(?=[,\]}])", line))
        words = list(re.finditer(r'(?<=[\[,:]")[\w -]+(?="[,\]}])', line))
        values, others = chance.choice([(numbers, NUMBERS), (numbers, NUMBERS), (words, WORDS)])
        if values and (at == 0 or chance.random() < 0.6):
            value = chance.choice(values)
            lines[at] = line[: value.start()] + chance.choice(others) + line[value.end() :]
        else:
            host = f'["{chance.choice(["pause", "resume", "undo"])}",{chance.uniform(0, 20)}]'
            lines[at] = chance.choice(["", f"{line}\n{line}", lines[chance.choice(rare)], host])
    return "\n".join(lines)


@pytest.mark.parametrize("rounds", [40, pytest.param(4000, marks=pytest.mark.slow)])
def test_fuzzing_ends_in_a_result_or_one_line(path, text, rounds, capsys):
    chance, statuses = random.Random(0), set()
    for _ in range(rounds):
        path.write_text(altered(text, chance))
        status, printed, complaint = replay(path, capsys)
        statuses.add(status)
        assert complaint.count("\n") <= 1
        assert status == 0 or str(path) in complaint
        assert status == 2 or "verdicts" in json.loads(printed)
        try:
            watch(path)
        except UserError as error:
            assert str(error).startswith(str(path))
            assert str(error).isprintable()
    assert statuses == {0, 1, 2}
