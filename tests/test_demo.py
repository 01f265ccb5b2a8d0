"""`demo --mode` and `--levels`."""

import json

import pytest

from jungle_motion.cli import main
from jungle_motion.play.modes import all_modes
from jungle_motion.recording.reader import Recording
from jungle_motion.rules.options import Options


class Dealt(Exception):
    """Stops a demo once its game has been set up."""


@pytest.fixture
def setup_of(monkeypatch):
    def stop(game):
        raise Dealt(game.setup)

    def setup_of(*flags):
        monkeypatch.setattr("jungle_motion.commands.demo.sights", stop)
        with pytest.raises(Dealt) as dealt:
            main(["demo", "--headless", *flags])
        return dealt.value.args[0]

    return setup_of


def test_levels_are_helped_as_people_are_and_the_game_replays(tmp_path, capsys):
    file, flags = str(tmp_path / "game.jsonl.gz"), ["--headless", "--json"]
    assert main(["demo", "--levels", "cub,quick", "--seed", "2", "--record", file, *flags]) == 0
    printed, setup = capsys.readouterr().out, Recording(tmp_path / "game.jsonl.gz").setup
    assert (setup.mode, [seat.bot for seat in setup.seats]) == ("family", ["cub", "quick"])
    assert (setup.options.bubbles, setup.options.pardons) == ((1.05, 0), (2, 0))
    duels = [verdict for verdict in json.loads(printed)["verdicts"] if verdict["reason"] == "match"]
    assert {duel["hand"] for duel in duels} == {1, 2}
    for duel in duels:
        onsets = [grab["onset"] for grab in duel["grabs"]]
        assert onsets[0] - min(onsets) <= (0.0401 if duel["tiebreak"] == "tug-of-war" else 0.0051)
    assert main(["replay", file, *flags]) == 0
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("mode", all_modes())
def test_bots_are_dealt_any_mode(setup_of, mode):
    setup = setup_of("--mode", mode)
    assert setup.mode == mode
    assert len(setup.seats) == {"drill": 1, "ladder": 2}.get(mode, 4)
    assert all(seat.bot for seat in setup.seats)


def test_classic_and_a_plain_demo_are_the_printed_game(setup_of):
    assert setup_of("--mode", "Classic", "--levels", "Cub, expert").options == Options()
    assert setup_of().options == Options()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mode nonsense", "--mode takes one of family"),
        ("--levels cub,fast", '"fast"'),
        ("--levels cub,", "with commas"),
        ("--levels cub", "2 to 8, not 1"),
        ("--levels " + ",".join(["cub"] * 9), "2 to 8, not 9"),
        ("--levels cub,quick --players 3", "--players is 3"),
        ("--mode drill --players 2", "only 1 in this mode"),
    ],
)
def test_a_bad_flag_is_named(flags, cause, capsys):
    assert main(["demo", "--headless", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
