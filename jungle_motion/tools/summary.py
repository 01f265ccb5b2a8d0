"""A game's result, as `demo` and `replay` print it. Hands are numbered from 1."""

import json
from typing import Any

from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.referee import Referee
from jungle_motion.rules.table import numbered


def as_json(seed: int, referee: Referee) -> str:
    return json.dumps(
        {
            "seed": seed,
            "duration": round(referee.duration, 3),
            "verdicts": [_verdict(verdict) for verdict in referee.ledger.verdicts],
            "ranking": numbered(referee.ledger.ranking),
        }
    )


def as_text(seed: int, referee: Referee) -> str:
    minutes, seconds = divmod(round(referee.duration), 60)
    state = "" if referee.over else ", unfinished"
    lines = [describe(verdict) for verdict in referee.ledger.verdicts]
    lines.append(f"Seed {seed}: {minutes} min {seconds} s of play{state}.")
    for place, hands in enumerate(referee.ledger.ranking, 1):
        names = (f"hand {hand + 1} ({referee.seats[hand].animal})" for hand in hands)
        lines.append(f"{place}. {', '.join(names)}")
    return "\n".join(lines)


def describe(verdict: Verdict) -> str:
    who = "" if verdict.hand is None else f" for hand {verdict.hand + 1}"
    times = (
        f"hand {entry.hand + 1} in {1000 * entry.reaction:.0f} ms" for entry in verdict.entries
    )
    reason = f"{verdict.reason} {verdict.challenge or ''}".strip()
    return ", ".join([f"{verdict.t:.1f} s: {verdict.outcome} ({reason}){who}", *times])


def _verdict(verdict: Verdict) -> dict[str, Any]:
    return {
        "t": round(verdict.t, 3),
        "outcome": verdict.outcome,
        "reason": verdict.reason,
        "hand": None if verdict.hand is None else verdict.hand + 1,
        "losers": [hand + 1 for hand in verdict.losers],
        "grabs": [
            {"hand": entry.hand + 1, "onset": entry.onset, "reaction": entry.reaction}
            for entry in verdict.entries
        ],
        "tiebreak": verdict.tiebreak,
        "challenge": verdict.challenge,
    }
