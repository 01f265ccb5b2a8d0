"""What a player did themselves, and meant to. Nothing else makes a record."""

from collections.abc import Mapping, Sequence

from jungle_motion.gamekit.kind import game_named
from jungle_motion.play.match.undoing import went_against
from jungle_motion.play.party.players import Player
from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.rules.rulings import Outcome, Reason

# The referee accepts a grab well before anyone could have told two symbols apart.
QUICKEST_LOOK = 0.25
SAME_SPEED = 0.05  # seconds
FOUND_OUT = 2  # With so many more fouls than wins, even a game's earlier grabs were guesses.


def duel_grabs(verdict: Verdict) -> list[Entry]:
    """The right grabs in a duel, less those of stand-ins and those that took no looking."""
    if verdict.reason is not Reason.MATCH or verdict.seen_before:
        return []
    duellists = {verdict.hand, *verdict.losers} - {*verdict.stand_ins}
    return [e for e in verdict.entries if e.hand in duellists and e.reaction >= QUICKEST_LOOK]


def excess_fouls(hand: int, verdicts: Sequence[Verdict]) -> int:
    """Whoever grabs at every card is sometimes right, but fouls more often than they win."""
    at_cards = (verdict for verdict in verdicts if not verdict.challenge)
    own = [v.outcome for v in at_cards if v.hand == hand and hand not in v.stand_ins]
    return own.count(Outcome.FOUL) - own.count(Outcome.WIN)


def is_like_a_guess(grab: Entry, verdicts: Sequence[Verdict]) -> bool:
    """Whether the same hand also grabbed at about that speed, in this game, for nothing at all."""
    blind = (v.entries[0] for v in verdicts if v.reason is Reason.NO_MATCH and v.hand == grab.hand)
    return any(abs(guess.reaction - grab.reaction) < SAME_SPEED for guess in blind)


def timed_grabs(
    verdicts: Sequence[Verdict], players: Mapping[int, Player], first: int = 0
) -> list[Entry]:
    """Those that may be someone's fastest, from the `first` verdict on.

    The time of a grab that was reported late rests on its controller's word alone.
    """
    return [
        entry
        for number in range(first, len(verdicts))
        for entry in duel_grabs(verdicts[number])
        if excess_fouls(entry.hand, verdicts[:number]) <= 0
        if excess_fouls(entry.hand, verdicts) < FOUND_OUT and not is_like_a_guess(entry, verdicts)
        if not (entry.hand in players and entry.onset in players[entry.hand].trust.late_grabs)
    ]


def results(setup: Setup, ledger: Ledger) -> dict[int, bool]:
    """Whether each person's hand has won or lost, if the game were to stop here.

    Leaving is no way out of a loss: whoever was behind then has lost, unless a stand-in turns the
    game round. Whoever was not behind has neither won nor lost, so a dead battery costs nothing.
    """
    found, verdicts = {}, ledger.verdicts
    for hand, seat in enumerate(setup.seats if game_named(setup.game).has_a_winner else ()):
        own = {other for other, its in enumerate(setup.seats) if its.animal is seat.animal}
        won, left = ledger.over and hand in ledger.ranking[0], _left_before(own, verdicts)
        if ledger.over and left is None:
            if not (won and _had_help(hand, setup.seats, ledger)):
                found[hand] = won
        elif not won and ledger.was_behind(hand, len(verdicts) if left is None else left):
            found[hand] = False
    return {hand: won for hand, won in found.items() if not setup.seats[hand].bot}


def _left_before(hands: set[int], verdicts: Sequence[Verdict]) -> int | None:
    """The first verdict of a player's last stand-in, unless they came back and played the most."""
    away = [not hands.isdisjoint(verdict.stand_ins) for verdict in verdicts]
    own = [
        is_away
        for verdict, is_away in zip(verdicts, away, strict=True)
        if verdict.outcome is not Outcome.VOID and hands & {verdict.hand, *verdict.losers}
    ]
    if not any(away) or not (away[-1] or (any(own) and 2 * sum(own) >= len(own))):
        return None
    return max(n for n, is_away in enumerate(away) if is_away and not (n and away[n - 1]))


def _had_help(hand: int, seats: Sequence[Seat], ledger: Ledger) -> bool:
    """Whether a loss of theirs was undone, with only bots to object."""
    side = ledger.side_of(hand)
    only_bots = all(seat.bot for rival, seat in enumerate(seats) if rival not in side)
    return only_bots and any(went_against(verdict, side) for verdict in ledger.undone)
