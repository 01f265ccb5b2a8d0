"""Scenario files: a staged deal, some moves, and what should come of them (docs/rules.md)."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.rules.moves import play, run_on
from jungle_motion.rules.options import Ending, Options
from jungle_motion.rules.staging import stage
from jungle_motion.rules.table import numbered
from jungle_motion.textfiles import read_toml


class _Expect(msgspec.Struct, forbid_unknown_fields=True):
    draw: list[int] | None = None
    up: list[int] | None = None
    pot: int | None = None
    turn: int | None = None
    finished: list[list[int]] | None = None
    over: bool | None = None


class _Scenario(msgspec.Struct, forbid_unknown_fields=True):
    draw: list[str]
    up: list[str] = []
    pot: str = ""
    end: Ending = Ending.FIRST
    two_hands: bool = False
    colour_until_covered: bool = False
    moves: list[str] = []
    expect: _Expect = msgspec.field(default_factory=_Expect)


class Played(NamedTuple):
    state: dict[str, Any]
    failures: list[str]


def play_scenario(path: Path) -> Played:
    try:
        scenario = msgspec.convert(read_toml(path), _Scenario)
    except msgspec.ValidationError as error:
        cause = str(error).replace("Object contains unknown field", "unknown key")
        cause = cause.replace("Object missing required field", "missing key").replace("$.", "")
        raise UserError(f"{path}: {cause}") from None
    state = _state(scenario, path)
    failures = [
        f"expected {key} = {_spelt(wanted)}, but got {_spelt(state[key])}"
        for key, wanted in msgspec.structs.asdict(scenario.expect).items()
        if wanted is not None and wanted != state[key]
    ]
    return Played(state, failures)


def _state(scenario: _Scenario, path: Path) -> dict[str, Any]:
    options = Options(
        end=scenario.end,
        two_hands=scenario.two_hands,
        colour_until_covered=scenario.colour_until_covered,
    )
    try:
        table = run_on(stage(scenario.draw, scenario.up, scenario.pot, options))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None
    for number, move in enumerate(scenario.moves, 1):
        try:
            table = play(table, move)
        except ValueError as error:
            raise UserError(f"{path}: move {number}, {move!r}: {error}") from None
    return {
        "draw": [len(pile) for pile in table.draw],
        "up": [len(pile) for pile in table.up],
        "pot": len(table.pot),
        "turn": None if table.turn is None else table.turn + 1,
        "finished": numbered(table.finished),
        "over": table.over,
    }


def _spelt(value: object) -> str:
    return msgspec.json.encode(value).decode()
