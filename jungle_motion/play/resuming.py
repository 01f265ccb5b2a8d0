"""Who sits where when a game that was cut short is carried on."""

from msgspec.structs import replace

from jungle_motion.play.modes import mode_named
from jungle_motion.play.modes.teams import without_added_bots
from jungle_motion.play.party import Party
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.setup import Setup


def seat_again(party: Party, recording: Recording) -> Setup:
    """Returns the game to carry on. The party changes only if it lacks one of its players."""
    dealt, setup = recording.setup, _with_hand_overs(party, recording)
    mode = mode_named(setup.mode)
    count = 1 if mode.solo else None  # A mode's own bots were never in the party.
    seats = setup.seats[:count]
    either = (*seats, *dealt.seats[:count])
    if not party.has_all([seat for seat in either if not (mode.teams and seat.level)]):
        party.reseat(without_added_bots(seats) if mode.teams else seats)
    return setup


def _with_hand_overs(party: Party, recording: Recording) -> Setup:
    """A spare controller keeps a hand, unless its owner sits here with the first one again."""
    seats = list(recording.setup.seats)
    latest = {each.hand: each.seat for each in recording.seatings() if not each.seat.level}
    for hand, seat in latest.items():
        dealt = seats[hand]
        is_back = dealt.controller in party.connected and party.has_all([dealt])
        if seat.controller != dealt.controller and not is_back:
            seats[hand] = replace(seat, handicap=dealt.handicap)
    return replace(recording.setup, seats=tuple(seats))
