import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jungle_motion.levels import Level
from jungle_motion.play import modes
from jungle_motion.play.match.lineup import line_up
from jungle_motion.play.modes import all_modes
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.rules.cards import Special, look_alike
from jungle_motion.rules.options import Options, Pack
from jungle_motion.storage.settings import Handicaps
from jungle_motion.storage.store import Store
from jungle_motion.tools.rejudging import rejudge
from tests.play.living_room import LivingRoom
from tests.play.modes import victim
from tests.play.modes.support import play_out, play_until, seated, verdicts

ROOT = Path(__file__).parents[3]


def dealt(mode, levels, bots=0, seed=1, **settings):
    room = seated(mode, "abcdefgh"[: len(levels)], bots, **settings)
    for player, level in zip(room.party.people, levels, strict=True):
        player.profile.level = level
    return line_up(room.party, room.party.playing, room.store.settings, seed)


def deck_of(setup):
    table = setup.deal()
    return [card for pile in (*table.draw, table.pot) for card in pile]


def test_a_first_launch_plays_family_and_older_settings_play_custom(home):
    store = Store(pytest.fail)
    store.save()
    assert store.settings.mode == Store(pytest.fail).settings.mode == "family"
    shutil.copy(ROOT / "tests/samples/settings-v1.toml", home / "config/settings.toml")
    store = Store(pytest.fail)
    assert store.settings.mode == "custom"
    store.settings.mode = "family"
    store.save()
    assert Store(pytest.fail).settings.mode == "family"


def test_an_unknown_mode_is_named_and_family_is_played():
    room = LivingRoom(mode="clasic")
    assert room.evening.dealer.mode.name == "family"
    assert "“clasic”" in room.told[0]


def test_classic_is_the_printed_game_whoever_plays_and_whatever_custom_says():
    custom = {"packs": (Pack.EXPERT,), "head_starts": True, "lively_deal": True, "topples": True}
    setup = dealt("classic", [Level.CUB, Level.EXPERT], tug_of_war=True, **custom)
    assert setup.options == Options()
    assert not (setup.house.topples or setup.house.tug_of_war or setup.house.winner_chooses)
    assert list(map(len, setup.deal().draw)) == [40, 40]
    options = dealt("custom", [Level.CUB, Level.EXPERT], **custom).options
    assert (options.packs, options.lively, options.pardons) == ((Pack.EXPERT,), True, (2, 0))


@pytest.mark.parametrize("mode", ["family", "little-ones", "chaos", "teams", "cup"])
def test_slower_people_get_fewer_cards_and_a_little_one_two_pardons(mode):
    setup = dealt(mode, list(Level))
    piles = list(map(len, setup.deal().draw))
    assert piles == sorted(piles)
    assert piles[0] < piles[2] < piles[3]
    assert setup.options.pardons == (2, 0, 0, 0)
    even = dealt(mode, list(Level), handicaps=Handicaps.OFF).options
    assert (even.shares, even.pardons, even.bubbles) == ((), (), ())


@pytest.mark.parametrize("mode", ["family", "little-ones", "chaos", "teams", "cup"])
def test_all_but_the_quickest_level_have_a_bubble_and_the_slowest_the_longest(mode):
    cub, easy, quick, expert = dealt(mode, list(Level)).options.bubbles
    assert cub > easy > quick > expert == 0
    assert dealt(mode, [Level.CUB] * 4).options.bubbles == ()


@pytest.mark.parametrize("mode", all_modes())
def test_no_mode_adds_time_to_a_grab(mode):
    assert not any(seat.handicap for seat in dealt(mode, list(Level)).seats)


def test_only_a_little_one_gets_a_head_start_on_a_bot():
    assert dealt("family", [Level.EXPERT], bots=1).options.shares == ()
    own, bots = map(len, dealt("family", [Level.CUB], bots=1).deal().draw)
    assert own < bots


def test_the_decks_are_as_the_modes_promise():
    for seed in range(5):
        gentle = deck_of(dealt("little-ones", [Level.CUB] * 8, seed=seed))
        assert not any(look_alike(one, other) for one in gentle for other in gentle)
        assert set(Special) <= set(deck_of(dealt("chaos", [Level.QUICK] * 2, seed=seed)))
    assert Special.COLOUR not in deck_of(dealt("chaos", [Level.QUICK] * 3)), "rule 22"


@pytest.mark.parametrize(("people", "hands"), [(1, 4), (3, 4), (4, 4), (5, 6), (7, 8), (8, 8)])
def test_bots_make_up_two_equal_teams(people, hands):
    setup = dealt("teams", [Level.EASY] * people)
    assert setup.options.sides == (0, 1) * (hands // 2)
    assert [seat.bot for seat in setup.seats] == [None] * people + [Level.EASY] * (hands - people)
    assert len({seat.animal for seat in setup.seats}) == hands


def test_the_mode_in_the_architecture_page_needs_only_its_one_file(tmp_path, monkeypatch):
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    source = re.search(r"## Adding a mode.*?```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "stampede.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(modes, "__path__", [*modes.__path__, str(tmp_path)])
    all_modes.cache_clear()
    try:
        room = seated("stampede")
        setup = room.evening.dealer.deal().game.setup
    finally:
        all_modes.cache_clear()
    assert (setup.mode, deck_of(setup).count(Special.IN), room.told) == ("stampede", 8, [])


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """A home for each mode, left by a process that was killed in the middle of a game."""
    folder = tmp_path_factory.mktemp("killed")
    command = [sys.executable, "-m", victim.__name__, str(folder)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        line = process.stdout.readline()
        process.kill()
    assert line == "ready\n"
    return folder


def resumed(killed, mode, home):
    shutil.copytree(killed / mode, home)
    room = LivingRoom(mode=Store(pytest.fail).settings.mode)
    room.connect("a")
    recording = room.evening.dealer.library.interrupted()
    assert rejudge(recording).difference is None
    match = room.evening.dealer.resume(recording)
    assert (match.game.setup.mode, len(verdicts(match))) == (mode, victim.VERDICTS)
    assert match.ledger == Playback(recording).ledger
    return room


@pytest.mark.parametrize("mode", all_modes())
def test_a_killed_game_replays_to_its_verdicts_and_carries_on(killed, mode, home):
    room = resumed(killed, mode, home)
    match = play_until(room, lambda match: len(verdicts(match)) > victim.VERDICTS)
    assert len(verdicts(match)) > victim.VERDICTS or match.over
    room.evening.dealer.end_match()


@pytest.mark.slow
@pytest.mark.parametrize("mode", all_modes())
def test_a_resumed_game_is_played_out_scored_and_replayed_whole(killed, mode, home):
    room = resumed(killed, mode, home)
    match = play_out(room)
    referee, difference = rejudge(Library().games()[0])
    assert (difference, referee.over, referee.ledger.verdicts) == (None, True, verdicts(match))
    records, person = room.store.records, room.party.people[0].person
    assert (records.score(person, "ladder") == 2) == (mode == "ladder")
    assert bool(records.score(person, "drill")) == (mode == "drill")
    assert getattr(Store(pytest.fail).cup, "played", None) == (1 if mode == "cup" else None)
