"""Judges a recording afresh from its raw samples, and holds that against its own verdicts."""

from collections import deque
from typing import NamedTuple

from jungle_motion.gamekit.kind import referee_for
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import Call, Verdict
from jungle_motion.referee.game_events import Tick
from jungle_motion.referee.referee import Referee
from jungle_motion.textfiles import fault
from jungle_motion.tools.summary import describe

LEEWAY = 2.0  # seconds; another detector may reach the same verdict a little sooner or later


class Rejudged(NamedTuple):
    referee: Referee
    difference: str | None  # the first; all that followed it answered the old verdict


def rejudge(recording: Recording) -> Rejudged:
    try:
        referee = referee_for(recording.setup, recording.history)
    except ValueError as error:
        cause = f"its history does not fit its cards ({error}); use another copy"
        raise fault(recording.path, 1, cause) from None
    recorded: deque[Verdict] = deque()
    afresh: deque[Verdict] = deque()
    agreed = sum(isinstance(call, Verdict) for call in recording.history)
    clock = in_step = referee.start  # the last tick, and the last with no verdict unanswered
    for record in recording.records():
        if isinstance(record, Call):
            if isinstance(record, Verdict):
                recorded.append(record)
        else:
            if isinstance(record, Tick):
                if clock - in_step > LEEWAY and (recorded or afresh):
                    break
                clock = record.t
                in_step = in_step if recorded or afresh else clock
            if calls := referee.feed(record):
                afresh.extend(call for call in calls if isinstance(call, Verdict))
        while recorded and afresh:
            then, now = recorded.popleft(), afresh.popleft()
            if _gist(then) != _gist(now):
                return Rejudged(referee, _difference(agreed, then, now))
            agreed += 1
    if recorded:
        return Rejudged(referee, _difference(agreed, recorded[0], None))
    # A file can stop between a tick and its verdict.
    if afresh and (recording.finished or clock - in_step > LEEWAY):
        return Rejudged(referee, _difference(agreed, None, afresh[0]))
    return Rejudged(referee, None)


def _gist(verdict: Verdict) -> object:
    return verdict.reason, verdict.hand, verdict.losers, verdict.choice, verdict.ranking


def _difference(agreed: int, then: Verdict | None, now: Verdict | None) -> str:
    was, becomes = (_described(verdict) for verdict in (then, now))
    return f"verdict {agreed + 1} differs. Recorded: {was}. Judged afresh: {becomes}."


def _described(verdict: Verdict | None) -> str:
    if verdict is None:
        return "none"
    gifts = {hand: f" ({cards} given)" for hand, cards in verdict.choice.gifts}
    losers = (f", hand {hand + 1} loses{gifts.get(hand, '')}" for hand in verdict.losers)
    return describe(verdict) + "".join(losers) + (", for the pot" if verdict.choice.pot else "")
