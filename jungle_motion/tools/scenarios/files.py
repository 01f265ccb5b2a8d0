"""Scenario files: a staged deal, some moves, and what should come of them (docs/formats.md)."""

import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from jungle_motion.motion.acts import Grab
from jungle_motion.referee.dead_heat import fastest_first
from jungle_motion.rules.moves import play, run_on
from jungle_motion.rules.options import TWO_HANDS_EACH, Ending, Options
from jungle_motion.rules.staging import stage
from jungle_motion.rules.table import Table, numbered
from jungle_motion.textfiles import (
    excerpt,
    fault,
    likely_meant,
    line_of,
    parse_toml,
    quoted,
    read_text,
)

_LONGEST_CAUSE = 250  # characters; the rules quote the word that they refuse, however long

_OPTIONS = ("end", "colour_until_covered")
_PILES = 'a list with a string of cards for each hand, as in ["1y 5y", "1o in"]'
_COUNTS = "a list with a number of cards for each hand, as in [3, 0]"
_TRUTH = "true or false, without quotes"

# By table, each key's type and how to tell people of it.
_KEYS: dict[str, dict[str, tuple[Any, str]]] = {
    "": {
        "draw": (list[str], _PILES),
        "up": (list[str], _PILES),
        "pot": (str, 'one string of cards, as in "1y 5y"'),
        "end": (Ending, '"first" or "two-left"'),
        "two_hands": (bool, _TRUTH),
        "colour_until_covered": (bool, _TRUTH),
        "moves": (list[str], 'a list of strings, as in ["flip 1", "grab 1 2"]'),
        "expect": (dict[str, Any], "one table, headed [expect]"),
    },
    "expect": {
        "draw": (list[int], _COUNTS),
        "up": (list[int], _COUNTS),
        "pot": (int, "a number of cards"),
        "turn": (int | Literal["null"], 'a hand\'s number, or "null" if nobody can flip'),
        "finished": (list[list[int]], "a list of hands for each rank, as in [[2], [1, 3]]"),
        "over": (bool, _TRUTH),
    },
}

_HAND_IN_A_HEAT = re.compile(r"([1-8])(?: fingers ([0-9]))?(?: pitch (-?[0-9]{1,2}))?")


class Played(NamedTuple):
    state: dict[str, Any]
    failures: list[str]


def play_scenario(path: Path) -> Played:
    text = read_text(path, errors="replace")  # Only a comment can hold an accent.
    scenario = _checked(parse_toml(text, path), "", text, path)
    expected = _checked(scenario.get("expect", {}), "expect", text, path)
    if expected.get("turn") == "null":  # TOML has none of its own
        expected["turn"] = None
    try:
        state = _state(_played(scenario))
    except ValueError as error:
        raise fault(path, None, excerpt(str(error), _LONGEST_CAUSE)) from None
    failures = [
        f"expected {key} = {quoted(wanted)}, but got {quoted(state[key])}"
        for key, wanted in expected.items()
        if wanted != state[key]
    ]
    return Played(state, failures)


def _checked(found: dict[str, Any], table: str, text: str, path: Path) -> dict[str, Any]:
    values = {}
    for key, written in found.items():
        if key not in _KEYS[table]:
            raise fault(path, line_of(text, table, key), _unknown(key, table))
        kind, form = _KEYS[table][key]
        try:
            values[key] = msgspec.convert(written, kind)
        except msgspec.ValidationError:
            where = " under [expect]" if table else ""
            cause = f"`{key}`{where} cannot be {quoted(written)}; it takes {form}"
            raise fault(path, line_of(text, table, key), cause) from None
    return values


def _unknown(key: str, table: str) -> str:
    if table and key in _KEYS[""]:
        remedy = "move it above the [expect] heading"
    elif key in _KEYS["expect"]:
        remedy = "move it under an [expect] heading"
    elif meant := likely_meant(key, _KEYS[table]):
        remedy = f"did you mean `{meant}`?"
    else:
        remedy = f"the keys here are {', '.join(_KEYS[table])}"
    return f"unknown key `{excerpt(key)}`; {remedy}"


def _played(scenario: dict[str, Any]) -> Table:
    """Raises ValueError with what is wrong."""
    if "draw" not in scenario:
        raise ValueError(f"`draw` is missing; a scenario starts with it: {_PILES}")
    chosen = {key: scenario[key] for key in _OPTIONS if key in scenario}
    if scenario.get("two_hands"):
        if (hands := len(scenario["draw"])) != len(TWO_HANDS_EACH):
            raise ValueError(f"`two_hands` needs 4 hands, but `draw` has {hands}")
        chosen["sides"] = TWO_HANDS_EACH
    up, pot = scenario.get("up", []), scenario.get("pot", "")
    table = run_on(stage(scenario["draw"], up, pot, Options(**chosen)))
    for number, move in enumerate(scenario.get("moves", []), 1):
        try:
            table = play(table, _settled(move))
        except ValueError as error:
            raise ValueError(f"move {number}, {quoted(move)}: {error}") from None
    return table


def _state(table: Table) -> dict[str, Any]:
    return {
        "draw": [len(pile) for pile in table.draw],
        "up": [len(pile) for pile in table.up],
        "pot": len(table.pot),
        "turn": None if table.turn is None else table.turn + 1,
        "finished": numbered(table.finished),
        "over": table.over,
    }


def _settled(move: str) -> str:
    """Turns a dead heat, `heat 1, 2 fingers 1`, into `grab 2 1`. Any other move stays as it is."""
    verb, _, hands = " ".join(move.split()).partition(" ")
    if verb != "heat":
        return move
    grabs = [_grab(hand.strip()) for hand in hands.split(",")]
    order, _tiebreak = fastest_first(grabs, lambda grab: grab.t, "12345678", seed=0)
    return "grab " + " ".join(str(grab.hand + 1) for grab in order)


def _grab(text: str) -> Grab:
    found = _HAND_IN_A_HEAT.fullmatch(text)
    if not found:
        raise ValueError("write a dead heat as `heat 1 fingers 2, 3 fingers 2 pitch -20`")
    hand, fingers, pitch = map(int, found.groups("0"))
    return Grab(0.0, hand - 1, 0.0, fingers, pitch)
