"""What the adaptive handicap learns, and what it does not."""

import pytest

from jungle_motion.play.handicaps import corrected, handicaps, learn
from jungle_motion.play.lineup import line_up
from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.settings import Handicaps, Settings
from tests.play.test_party import party_of


def duel(first, second=None, t=12.0, **more):
    """The first hand wins it."""
    reactions = [first] if second is None else [first, second]
    entries = tuple(Entry(hand, 10 + each, each) for hand, each in enumerate(reactions))
    return Verdict(t, Reason.MATCH, 0, (1,), entries, **more)


def play(party, verdict, winner=0):
    seats = line_up(party, party.playing, Settings(), seed=1).seats
    learn(party.players, seats, [verdict] * 3, ((winner,), (1 - winner,)))
    return [player.profile.reaction_ms for player in party.players]


def test_an_empty_table_has_no_handicaps():
    assert [handicaps([], mode) for mode in Handicaps] == [[]] * len(Handicaps)


@pytest.mark.parametrize(("slower", "delay"), [(0.3, 0.27), (1.5, 0.5)])
def test_it_follows_the_duels_up_to_half_a_second(slower, delay):
    party = party_of("a", "b")
    for _ in range(8):
        play(party, duel(0.5, 0.5 + slower))
    assert handicaps(party.playing, Handicaps.ADAPTIVE) == [delay, 0]


def test_a_players_reaction_is_that_of_their_last_game():
    party = party_of("a", "b")
    assert play(party, duel(0.5, 1.1)) == [500, 1100]
    assert play(party, duel(0.5, 0.6)) == [500, 600]


def test_the_winners_time_to_choose_is_not_the_losers_reaction():
    assert play(party_of("a", "b"), duel(0.5, t=19.0)) == [500, 1100]


def test_a_stand_in_teaches_nothing():
    assert play(party_of("a", "b"), duel(0.5, 0.9, stand_ins=(0,))) == [None, 900]


def test_a_dawdler_is_found_out_in_their_first_quick_duel():
    party = party_of("a", "b")
    play(party, duel(0.6, 1.5))
    seats = line_up(party, party.playing, Settings(handicaps=Handicaps.ADAPTIVE), seed=1).seats
    assert [seat.handicap for seat in seats] == [0.5, 0]
    assert corrected(party.players, seats, [duel(0.6, 1.4)]) == {}
    assert corrected(party.players, seats, [duel(0.6, 0.6)]) == {0: 0}


def test_dawdling_in_most_duels_does_not_hide_the_quick_ones():
    party = party_of("a", "b")
    seats = line_up(party, party.playing, Settings(), seed=1).seats
    learn(party.players, seats, [duel(0.5, 1.1)] * 5 + [duel(0.5, 0.522)] * 3, ((0,), (1,)))
    assert party.players[1].profile.reaction_ms == 600


def test_whoever_is_ahead_tonight_gets_only_their_levels_due():
    party = party_of("a", "b")
    for _ in range(2):
        play(party, duel(0.6, 1.5), winner=1)
    assert handicaps(party.playing, Handicaps.ADAPTIVE) == [0.09, 0]
