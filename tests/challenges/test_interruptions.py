"""Every challenge is recorded, and outlives a pause, a lost controller and a kill."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.gaps import MOST_VOIDS
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.store import Store
from jungle_motion.tools.rejudging import rejudge
from tests.challenges import victim
from tests.challenges.support import Players, begin, has_begun
from tests.play.living_room import LivingRoom
from tests.play.modes.support import seated

every_challenge = pytest.mark.parametrize("name", all_challenges())
both_ways = pytest.mark.parametrize(
    "as_a_card",
    [pytest.param(True, id="card"), pytest.param(False, id="series", marks=pytest.mark.slow)],
)


def assert_it_replays(room, match):
    room.evening.dealer.end_match()
    recording = Library().games()[0]
    referee, difference = rejudge(recording)
    assert (referee.ledger.verdicts, difference) == (match.ledger.verdicts, None)
    assert Playback(recording).ledger == match.ledger
    return Playback(recording)


@every_challenge
@both_ways
def test_a_pause_waits_for_the_verdict_and_all_of_it_replays(name, as_a_card):
    room = seated("challenges", "ab")
    match, players = begin(room, name, as_a_card=as_a_card, times=2), Players(room, [0, 1])
    players.play_until(lambda: has_begun(match, 0.5))
    assert match.pause("a")
    players.play_until(lambda: getattr(match.sight.phase, "ranking", None))
    ended = match.sight.phase
    players.play_until(lambda: match.sight.halted)
    (verdict,) = match.ledger.verdicts
    assert (verdict.challenge, verdict.ranking, verdict.excused) == (name, ended.ranking, ())
    assert ended.moves

    match.play_on()
    players.play_until(lambda: isinstance(match.sight.phase, Playing | Challenge))
    watched = assert_it_replays(room, match).sight(ended.ends + 0.1).phase
    assert (watched.moves, watched.ranking) == (ended.moves, ended.ranking)
    assert list(map(watched.score, ended.hands)) == list(map(ended.score, ended.hands))


@every_challenge
@both_ways
def test_a_link_that_fails_costs_its_player_nothing(name, as_a_card):
    room = seated("challenges", "abc", bots=0)
    match, players = begin(room, name, as_a_card=as_a_card, times=2), Players(room, [1, 2])
    players.play_until(lambda: has_begun(match))
    cards = match.ledger.board.cards_left(0)
    room.lose("a")
    players.play_until(lambda: match.sight.halted)
    (verdict,), board = match.ledger.verdicts, match.ledger.board
    assert (verdict.challenge, 0 in verdict.losers) == (name, False)
    if as_a_card:
        assert board.cards_left(0) <= cards
    else:
        assert board.points[0] >= sorted(board.points)[1]
    assert_it_replays(room, match)


@pytest.mark.slow
@every_challenge
@pytest.mark.parametrize("bots", [1, 3])
def test_unplugging_escapes_only_a_few_losses(name, bots):
    """Between two, an excused player leaves nothing to rank, so the challenge is played again."""
    room = seated("challenges", bots=bots)
    match, nobody = begin(room, name, times=MOST_VOIDS + 1), Players(room, [])
    for played in range(MOST_VOIDS + 1):
        nobody.play_until(lambda: has_begun(match))
        room.lose("a")
        room.connect("a")
        nobody.play_until(lambda: len(match.ledger.verdicts) > played)  # noqa: B023
        match.play_on()
    first, *_others, last = match.ledger.verdicts
    assert first.reason is Reason.SIGNAL_LOST if bots == 1 else first.excused == (0,)
    assert (last.reason, last.excused) == (Reason.CHALLENGE, ())


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    folder, root = tmp_path_factory.mktemp("killed"), Path(__file__).parents[2]
    command = [sys.executable, "-m", victim.__name__, str(folder)]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        line = process.stdout.readline()
        process.kill()
    assert line == "ready\n"
    return folder


@pytest.mark.slow
@every_challenge
@pytest.mark.parametrize("way", victim.WAYS)
def test_a_challenge_that_was_killed_begins_again(killed, name, way, home):
    shutil.copytree(killed / name / way, home)
    room = LivingRoom(mode=Store(pytest.fail).settings.mode)
    room.connect("a")
    recording = room.evening.dealer.library.interrupted()
    assert rejudge(recording).difference is None
    match = room.evening.dealer.resume(recording)
    before = len(match.ledger.verdicts)
    Players(room, [0]).play_until(lambda: len(match.ledger.verdicts) > before)
    assert [v.challenge for v in match.ledger.verdicts] == [name] * (1 if way == "card" else 2)
    assert_it_replays(room, match)
