"""The `challenge` card, and which challenge comes next."""

import json

import pytest
from msgspec.structs import replace

from jungle_motion.cli import main
from jungle_motion.events import Control
from jungle_motion.gamekit.challenges import all_challenges, in_turn
from jungle_motion.gamekit.kind import referee_for
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.challenge import Challenge
from jungle_motion.rules import contests
from jungle_motion.rules.flips import flip
from jungle_motion.rules.last_cards import due
from jungle_motion.rules.moves import play
from jungle_motion.rules.options import Options
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.staging import stage
from tests.challenges.support import Players, begin, has_begun, setup_with
from tests.play.modes.support import play_out, seated


def challenged():
    table = stage(("1y 2y 3y", "4o 5o 6o", "7g 8g 9g", "10p challenge 11p"), (), "", Options(), 1)
    for hand in (1, 2, 3, 4) * 2:
        table = play(table, f"flip {hand}")
    return table


@pytest.mark.parametrize(
    ("ranking", "cards"),
    [
        (((0,), (1,), (2,), (3,)), [1, 3, 3, 5]),
        (((0, 1), (2,), (3,)), [1, 1, 3, 7]),
        (((0,), (1,), (2, 3)), [1, 3, 4, 4]),
        (((0, 1, 2, 3),), [3, 3, 3, 3]),
        (((1,), (2,)), [3, 1, 5, 3]),
    ],
    ids=["plain", "two win", "two lose", "all level", "two excused"],
)
def test_the_last_take_the_winners_piles(ranking, cards):
    table = contests.challenge(challenged(), ranking).table
    assert list(map(table.cards_of, table.hands)) == cards
    assert table.turn is not None


def test_a_grab_at_the_card_is_no_foul_and_its_verdict_can_be_undone():
    room = seated("chaos", "ab", bots=0)
    match, players = begin(room, "draw", as_a_card=True), Players(room, [1])
    room.until(lambda: "challenge" in match.ledger.board.awaiting)
    before = match.ledger.table
    room.press("a", Control.GRAB)
    players.play_until(lambda: has_begun(match))
    match.pause("a")
    players.play_until(lambda: match.sight.halted)
    assert [(verdict.challenge, verdict.losers) for verdict in match.ledger.verdicts] == [
        ("draw", (0,))
    ]
    match.undo()
    match.agree_to_undo("b")
    room.wait(0.1)
    assert match.ledger.table == before
    match.play_on()
    players.play_until(lambda: has_begun(match))


def test_a_pause_at_the_card_comes_before_its_challenge():
    room = seated("chaos")
    match = begin(room, "draw", as_a_card=True)
    room.until(lambda: "challenge" in match.ledger.board.awaiting)
    match.pause("a")
    room.until(lambda: match.sight.halted, patience=3)
    match.play_on()
    room.until(lambda: isinstance(match.sight.phase, Challenge), patience=5)


@pytest.mark.parametrize(
    ("names", "cause"), [((), "needs `challenges`"), (("tug",), "no challenge 'tug'")]
)
def test_a_deck_whose_challenges_are_unknown_is_refused(names, cause):
    room = seated("chaos")
    setup = setup_with(room.party, room.store.settings, "draw", as_a_card=True)
    with pytest.raises(ValueError, match=cause):
        referee_for(replace(setup, challenges=names))


@pytest.mark.parametrize("mode", ["family", "little-ones", "chaos", "teams", "classic", "custom"])
def test_only_the_party_modes_have_challenges(mode):
    room = seated(mode)
    setup = line_up(room.party, room.party.playing, room.store.settings, 1)
    is_party = mode not in ("classic", "custom")
    assert setup.deal().has_card("challenge") == is_party
    assert sorted(setup.challenges) == sorted(all_challenges()) * is_party


def test_none_comes_again_until_all_have_come_up():
    played, count = [], len(all_challenges())
    for seed in range(3 * count):
        played += in_turn(played, seed)[: 1 + seed % 3]
    for start in range(0, len(played) - count, count):
        assert sorted(played[start : start + count]) == sorted(all_challenges())


def test_the_next_game_begins_with_the_challenges_that_tonight_has_not_had():
    room = seated("challenges")
    begin(room, "draw")
    play_out(room)
    room.frame()
    assert room.evening.dealer.deal().game.setup.staged[-1] == "draw"


@pytest.mark.slow
def test_the_demo_plays_every_challenge_and_names_each(capsys):
    main(["demo", "--mode", "challenges", "--players", "2", "--seed", "1", "--headless", "--json"])
    verdicts = json.loads(capsys.readouterr().out)["verdicts"]
    assert sorted(verdict["challenge"] for verdict in verdicts) == sorted(all_challenges())


def test_a_challenge_card_cannot_keep_a_game_with_no_matches_going():
    table, endings = stage(("1y", "challenge"), (), "", Options(), 1), []
    for _move in range(20):
        if ruling := due(table):
            endings.append(ruling.reason)
            table = ruling.table
        elif table.showing.challenged and not table.over:
            table = contests.challenge(table, ((0, 1),)).table
        elif not table.over:
            table = flip(table, table.turn)
    assert endings == [Reason.TURNOVER, Reason.STALEMATE]
