"""The game starts, and plays to the end, with every value that the settings declare."""

import msgspec
import pytest
import tomlkit
from msgspec import inspect

from jungle_motion.controllers.keyboard import pair_number
from jungle_motion.levels import Level
from jungle_motion.play.modes import all_modes
from jungle_motion.storage.settings import CUSTOM_MODE, DEFAULT_KEYS, Settings
from jungle_motion.storage.store import Store
from tests.ui.couch import couch

# A new setting whose type does not list its values fails the test until it is named here.
FREE_FORM = {
    "mode": [*all_modes(), "from-a-later-release"],
    "phones_address": ["", "127.0.0.1"],
    "keys": [DEFAULT_KEYS, DEFAULT_KEYS[::-1]],
    "gamepad_buttons": [[], [["045e:028e", "b", "a", "start"]]],
}


def declared(info):
    """For a number, the ends of its range."""
    match info:
        case inspect.BoolType():
            return [False, True]
        case inspect.EnumType():
            return [member.value for member in info.cls]
        case inspect.LiteralType():
            return list(info.values)
        case inspect.IntType() | inspect.FloatType():
            return [info.ge, info.le]
        case inspect.VarTupleType():
            return [[value] for value in declared(info.item_type)]
    raise TypeError(info)


VALUES = {
    field.name: FREE_FORM.get(field.name) or declared(field.type)
    for field in inspect.type_info(Settings).fields
}


def nth_values(number):
    return {name: values[number % len(values)] for name, values in VALUES.items()}


# Only Custom heeds every setting, so the values are all tried there, and then across the modes.
IN_CUSTOM = max(len(values) for name, values in VALUES.items() if name != "mode")
CASES = [nth_values(number) | {"mode": CUSTOM_MODE} for number in range(IN_CUSTOM)]
CASES += [nth_values(number) for number in range(len(VALUES["mode"]))]


@pytest.mark.parametrize("chosen", CASES, ids=lambda case: f"{case['mode']}-{case['packs'][0]}")
def test_a_game_is_played(home, chosen):
    (home / "config").mkdir(parents=True)
    (home / "config" / "settings.toml").write_text(tomlkit.dumps(chosen), encoding="utf-8")
    assert Store(pytest.fail).settings == msgspec.convert(chosen, Settings)
    with couch(mode=chosen["mode"]) as sofa:
        sofa.frame()
        flip = chosen["keys"][0][0]
        sofa.keys(flip)
        for _ in range(max(1, sofa.evening.dealer.mode.fewest - 1)):
            sofa.party.add_bot(Level.EXPERT)
        sofa.frame()
        sofa.keys("enter")
        match = None
        for number in range(6000):
            if (match := match or sofa.evening.match) and match.over:
                break
            own = [s.controller for s in match.sight.seats if not s.bot] if match else ["keys-1"]
            sofa.keys(*(chosen["keys"][pair_number(name)][0] for name in own))
            sofa.frame(0.5) if number == 19 else sofa.tick(0.5)
        assert match.over
        sofa.frame(4)
