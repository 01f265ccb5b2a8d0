"""Scenarios as people write them, through the command line."""

import json
import random
import re
from pathlib import Path

import pytest

from jungle_motion.cli import main
from jungle_motion.errors import UserError
from jungle_motion.tools.scenarios.files import play_scenario
from tests.storage.mangling import RESAVINGS, mangled_toml

GOOD = """\
draw = ["1y 5y", "1o 6y", "1p 7y", "4y 8y"]
up = ["9y 10y", "", "", ""]
pot = "11y"
end = "first"
two_hands = false
moves = ["flip 1", "flip 2", "flip 3", "grab 1 2 3 give 2=4 3=0"]

[expect]
turn = 2
finished = []
"""
RESULT = {
    "draw": [1, 6, 2, 2],
    "up": [0, 0, 0, 0],
    "pot": 0,
    "turn": 2,
    "finished": [],
    "over": False,
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_a_resaved_scenario_plays_the_same(path, resave, capsys):
    path.write_bytes(resave(GOOD))
    assert main(["scenario", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out) == {"file": str(path), **RESULT}


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("5y", "5x", "unknown card '5x'"),
        ("5y", "53y", "unknown card '53y'"),
        ("5y", "color", "unknown card 'color'"),
        ("1y 5y", "1y, 5y", "unknown card '1y,'"),
        ("5y", "11y", "card 11y is there 2 times"),
        ('"4y 8y"', '"2y", "2o", "2p", "2g", "3y", "3o"', "`draw` has 9 hands"),
        (', "1o 6y", "1p 7y", "4y 8y"', "", "`draw` has 1 hands"),
        ('"", "", ""', '""', "`up` has 2 piles, but `draw` has 4"),
        ("draw =", "# draw =", "`draw` is missing"),
        (GOOD, "", "`draw` is missing"),
        (GOOD, 'draw = ["1y", "2y"]\ntwo_hands = true', "`two_hands` needs 4 hands"),
        ("2=4", "2=3", 'move 4, "grab 1 2 3 give 2=3 3=0": the gifts add up to 3, but'),
        ("2=4", "4=4", "hand 4 is given cards, but did not lose"),
        ("3=0", "2=0", "`give` names a hand twice"),
        ("3=0", "3=-1", "move 4, "),
        ("flip 2", "flip 5", 'move 2, "flip 5": there is no hand 5'),
        ("flip 2", "flip 0", "there is no hand 0"),
        ("flip 2", "flip", 'move 2, "flip": write `flip 2`'),
        ("flip 2", "flop 2", 'move 2, "flop 2": write `flip 2`'),
        ("flip 2", "heat 1 and 2", "write a dead heat as"),
        ("flip 2", "heat 1, 5", "there is no hand 5"),
        ("moves", "move", "line 6: unknown key `move`; did you mean `moves`?"),
        ("moves", "author", "line 6: unknown key `author`; the keys here are draw, up"),
        ("[expect]", "[expected]", "line 8: unknown key `expected`; did you mean `expect`?"),
        ("[expect]", "", "line 9: unknown key `turn`; move it under an [expect] heading"),
        ("[expect]", "[[expect]]", "line 8: `expect` cannot be"),
        ("finished", "moves", "line 10: unknown key `moves`; move it above the [expect]"),
        ("turn", "trun", "line 9: unknown key `trun`; did you mean `turn`?"),
        ('"1y 5y"', '["1y", "5y"]', "line 1: `draw` cannot be [["),
        ('"11y"', '["11y"]', 'line 3: `pot` cannot be ["11y"]; it takes one string'),
        ('"first"', '"last"', 'line 4: `end` cannot be "last"; it takes "first" or "two-left"'),
        ("false", '"no"', "line 5: `two_hands` cannot be"),
        ("false", "False", "line 5: this is not valid TOML (Unexpected character: 'F')"),
        ("turn = 2", "turn = nan", "line 9: `turn` under [expect] cannot be NaN"),
        ("turn = 2", "turn = null", "line 9: this is not valid TOML"),
        ("finished = []", "finished = [1]", "line 10: `finished` under [expect] cannot be [1]"),
        ('"11y"', "“11y”", "line 3: this is not valid TOML (Unexpected character: '“')"),
        ("pot", "a." * 100_000 + "pot", "line 3: this is not valid TOML"),
        ("[expect]", "[" + "a." * 100_000 + "a]", "line 8: this is not valid TOML"),
        ('1", "flip 2', '1" "flip 2', "line 6: this is not valid TOML"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_malformed_scenario_gets_one_line(path, good, bad, cause, capsys):
    assert good in GOOD
    path.write_text(GOOD.replace(good, bad, 1), encoding="utf-8")
    assert main(["scenario", "--json", str(path)]) == 2
    printed, complaint = capsys.readouterr()
    assert (printed, complaint.count("\n")) == ("", 1)
    assert complaint.startswith(f"jungle-motion: {path}")
    assert cause in complaint


def test_a_failed_expectation_is_named(path, capsys):
    path.write_text(GOOD.replace("turn = 2", 'turn = "null"'))
    assert main(["scenario", str(path)]) == 1
    assert capsys.readouterr().err == f"{path}: expected turn = null, but got 2\n"


def test_expecting_that_nobody_can_flip(path):
    path.write_text('draw = ["in 1y", "2y"]\nmoves = ["flip 1"]\nexpect.turn = "null"')
    state, failures = play_scenario(path)
    assert (state["turn"], failures) == (None, [])


def test_a_bad_file_does_not_stop_the_others(path, capsys):
    path.write_text(GOOD)
    assert main(["scenario", "--json", str(path.with_stem("absent")), str(path)]) == 2
    printed, complaint = capsys.readouterr()
    assert json.loads(printed)["file"] == str(path)
    assert "absent.toml: cannot be read (no such file" in complaint


def with_a_word_swapped(text, chance):
    """Still TOML, as a rule, so that the damage reaches the cards and the moves."""
    word, other = chance.choices(list(re.finditer(r"\w+", text[text.index("draw =") :])), k=2)
    return text.replace(word[0], other[0], 1).encode()


def test_fuzzing_ends_in_a_result_or_one_line(path):
    files = sorted((Path(__file__).parents[1] / "scenarios").glob("*.toml"))
    chance, texts, refused = random.Random(5), [file.read_text("utf-8") for file in files], 0
    for mangle in [mangled_toml, with_a_word_swapped] * 300:
        path.write_bytes(mangle(chance.choice(texts), chance))
        try:
            json.dumps(play_scenario(path))
        except UserError as error:
            assert str(error).startswith(str(path))
            assert str(error).isprintable()
            assert len(str(error)) < len(str(path)) + 300
            refused += 1
    assert 200 < refused < 550


def test_the_manuals_example_holds(path):
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    path.write_text(re.search("## Scenarios.*?```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert play_scenario(path).failures == []
