"""Judges a recording afresh from its raw samples, and holds that against its own verdicts."""

from collections import deque
from typing import NamedTuple

from jungle_motion.errors import UserError
from jungle_motion.play.summary import describe
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import Call, Verdict
from jungle_motion.referee.referee import Referee


class Rejudged(NamedTuple):
    referee: Referee
    difference: str | None  # the first; all that followed it answered the old verdict


def rejudge(recording: Recording) -> Rejudged:
    try:
        referee = Referee(recording.setup, recording.history)
    except ValueError as error:
        raise UserError(f"{recording.path}: line 1: {error}") from None
    recorded: deque[Verdict] = deque()
    afresh: deque[Verdict] = deque()
    agreed = sum(isinstance(call, Verdict) for call in recording.history)
    for record in recording.records():
        if isinstance(record, Call):
            if isinstance(record, Verdict):
                recorded.append(record)
        elif calls := referee.feed(record):
            afresh.extend(call for call in calls if isinstance(call, Verdict))
        while recorded and afresh:
            then, now = recorded.popleft(), afresh.popleft()
            if _gist(then) != _gist(now):
                return Rejudged(referee, _difference(agreed, then, now))
            agreed += 1
    if recorded:
        return Rejudged(referee, _difference(agreed, recorded[0], None))
    if afresh and not recording.cut_short:  # a cut can fall between a tick and its verdict
        return Rejudged(referee, _difference(agreed, None, afresh[0]))
    return Rejudged(referee, None)


def _gist(verdict: Verdict) -> object:
    return verdict.reason, verdict.hand, verdict.losers, verdict.choice


def _difference(agreed: int, then: Verdict | None, now: Verdict | None) -> str:
    was, becomes = (describe(verdict) if verdict else "none" for verdict in (then, now))
    return f"verdict {agreed + 1} differs. Recorded: {was}. Judged afresh: {becomes}."
