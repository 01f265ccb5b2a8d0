"""What each controller's lights or screen show of its seat."""

from typing import Literal

from jungle_motion.controllers.source import SeatStatus
from jungle_motion.play.party import Party
from jungle_motion.referee.sight import Choosing, Gathering, Playing, Sight, Tugging
from jungle_motion.rules.rulings import Outcome


def between_games(party: Party) -> dict[str, SeatStatus]:
    return {
        player.controller: SeatStatus(
            number, player.animal, player.ready, swings=player.swings, name=player.person.name
        )
        for number, player in enumerate(party.players)
    }


def in_a_game(sight: Sight, paused: bool) -> dict[str, SeatStatus]:
    board, phase = sight.board, sight.phase
    turn = board.turn if isinstance(phase, Playing) else None
    return {
        seat.controller: SeatStatus(
            hand,
            seat.animal,
            cards=board.draw[hand] + board.up[hand],
            swings=seat.swings,
            whose_turn=None if turn is None else sight.seats[turn].animal,
            turn=turn == hand,
            choosing=isinstance(phase, Choosing) and phase.winner == hand,
            tugging=isinstance(phase, Tugging) and hand in phase.hands,
            result=_result(phase, hand) if isinstance(phase, Gathering) else None,
            paused=paused,
            name=seat.name,
        )
        for hand, seat in enumerate(sight.seats)
        if not seat.level
    }


def _result(gathering: Gathering, hand: int) -> Literal["won", "lost", "fouled"] | None:
    verdict = gathering.verdict
    if hand == verdict.hand and verdict.outcome is Outcome.FOUL:
        return "fouled"
    if hand in verdict.losers:
        return "lost"
    return "won" if hand == verdict.hand and verdict.outcome is Outcome.WIN else None
