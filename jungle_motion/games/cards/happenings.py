"""The moments in a sight that have a sound. Each also shows on the table."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from jungle_motion.drawing.results.slow_motion import RUN
from jungle_motion.games.cards.view.frame import cards_fly_at
from jungle_motion.games.cards.view.pieces.centre import count_of_three
from jungle_motion.games.cards.view.players.race import on_last_card
from jungle_motion.referee import timing
from jungle_motion.referee.sight import (
    Choosing,
    Dealing,
    Gathering,
    Over,
    Playing,
    Racing,
    Replaying,
    Sight,
    Tugging,
)
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui.sound.cues import Cue


class TimedCue(NamedTuple):
    cue: Cue
    hand: int | None
    at: float
    # The mark tells two cues of one kind apart. Their times cannot, as the referee may amend them.
    mark: Hashable = None


def timed_cues(sight: Sight) -> Iterator[TimedCue]:
    if count := count_of_three(sight):
        yield TimedCue(Cue.COUNT, None, count[1], (count[0], sight.board.draw))
    match phase := sight.phase:
        case Dealing():
            yield TimedCue(Cue.CARDS, None, phase.since)
        case Playing():
            yield from _in_play(sight, phase)
        case Racing():
            for hand, onset in phase.entries:
                yield TimedCue(Cue.HANDS if phase.placing else Cue.SWING, hand, onset)
        case Tugging():
            yield TimedCue(Cue.GO, None, phase.since)
            for hand, pulls in zip(phase.hands, phase.pulls, strict=True):
                if pulls:
                    yield TimedCue(Cue.HANDS, hand, sight.now, pulls)
        case Replaying(since=since, until=until):
            yield TimedCue(Cue.SPECIAL, None, since, "replay")
            yield TimedCue(Cue.HANDS, phase.verdict.hand, since + (until - since) * RUN)
        case Choosing():
            yield TimedCue(Cue.MOVE, phase.winner, sight.now, phase.selected)
        case Gathering():
            yield from _in_verdict(sight, phase)
        case Over():
            yield TimedCue(Cue.FANFARE, None, phase.since)


def _in_play(sight: Sight, phase: Playing) -> Iterator[TimedCue]:
    """These depend on which cards came up, and never on whether they match."""
    board, since = sight.board, phase.since
    flipper = phase.revealed[0] if len(phase.revealed) == 1 else None
    if phase.revealed:
        yield TimedCue(Cue.FLIP, flipper, since, board.draw)
    if len(phase.revealed) > 1:
        yield TimedCue(Cue.GO, None, since, board.draw)
    if any(isinstance(board.showing.tops[hand], Special) for hand in phase.revealed):
        yield TimedCue(Cue.SPECIAL, flipper, since, board.draw)
    if last := [hand for hand in on_last_card(sight) if hand in phase.revealed]:
        yield TimedCue(Cue.LAST_CARD, last[0], since, board.draw)
    if board.turn is not None:
        yield TimedCue(Cue.TURN, board.turn, since, board.draw)
        if phase.nudge:
            yield TimedCue(Cue.TURN, board.turn, since + timing.NUDGE, "nudge")
    if phase.prompt:
        yield TimedCue(Cue.SPECIAL, None, since + timing.UNSEEN, "prompt")


def _in_verdict(sight: Sight, phase: Gathering) -> Iterator[TimedCue]:
    verdict = phase.verdict
    cues = {Outcome.WIN: Cue.WIN, Outcome.FOUL: Cue.FOUL, Outcome.VOID: Cue.VOID}
    yield TimedCue(cues.get(verdict.outcome, Cue.SPECIAL), verdict.hand, phase.since, verdict.t)
    if verdict.reason is Reason.TOPPLED:
        yield TimedCue(Cue.TOPPLE, verdict.hand, phase.since, verdict.t)
    targets = {transfer.target for transfer in phase.transfers}
    if targets:
        taker = phase.transfers[0].target if len(targets) == 1 else None
        yield TimedCue(
            Cue.POT if targets == {None} else Cue.CARDS, taker, cards_fly_at(phase), verdict.t
        )
    if done := set(sight.board.showing.playing) - set(phase.after.showing.playing):
        yield TimedCue(Cue.FINISH, min(done), phase.until - timing.GATHER / 2, verdict.t)
