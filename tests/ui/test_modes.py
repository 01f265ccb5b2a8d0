"""Picking a mode, and the screens of the cup, the teams, the ladder and the drill."""

import pytest
from msgspec.structs import replace

from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.language import _
from jungle_motion.levels import Level
from jungle_motion.play.match.lineup import seat_for
from jungle_motion.play.modes import all_modes
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.twists import TWISTS
from jungle_motion.play.modes.ladder import RIVALS
from jungle_motion.play.replays.highlights import highlights
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.store import Store
from jungle_motion.ui.modes.start import show_match, start
from tests.play.modes.support import play_out, play_until, seated, verdicts
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import NARROW, assert_legible, new_canvas

LONG_NAME = "W" * 40
THREE = ("arrows", "ice", "hands")


def read(sofa):
    screen = sofa.screen
    assert_legible(sofa.loop.canvas)
    return screen


def cup_after(sofa, games, twists=THREE):
    """The seats finished in their order, in every game."""
    seats = [seat_for(player, player.device) for player in sofa.party.playing]
    cup = Cup(twists)
    for _game in range(games):
        cup = standings.after_game(cup, seats, tuple((hand,) for hand in range(len(seats))))
    sofa.store.cup = cup


def test_four_modes_lead_and_the_rest_are_one_step_away():
    with couch(mode="family") as sofa:
        sofa.choose("Mode: Family")
        first = read(sofa)
        assert first.count(" min") == 4
        sofa.choose("More…")
        rest = read(sofa)
        assert rest.count(" min") == len(all_modes()) - 4
        assert all(mode.title in first + rest for mode in all_modes().values())
        sofa.keys("backspace")
        assert "Family" in read(sofa)
        sofa.keys("enter")
        sofa.choose("Ladder")
        assert (sofa.scene_name, sofa.menu.row.label) == ("Lobby", "Mode: Ladder")
    assert Store(pytest.fail).settings.mode == "ladder"


def test_only_the_host_backs_out_of_the_modes_and_nothing_is_picked():
    with couch(mode="family") as sofa:
        sofa.keys("z", "i")
        sofa.choose("Mode: Family")
        sofa.keys("right", "i")
        assert sofa.scene_name == "ModePicker"
        sofa.keys("backspace")
        assert (sofa.scene_name, sofa.app.settings.mode) == ("Lobby", "family")


def test_changing_the_cards_picks_custom():
    with couch(mode="chaos") as sofa:
        for label in ("Settings", "Cards", "Extension"):
            sofa.choose(label)
        assert (sofa.app.settings.mode, len(sofa.app.settings.packs)) == ("custom", 2)


def test_a_cup_goes_from_the_standings_through_its_final_to_the_ceremony():
    with couch(mode="cup") as sofa:
        sofa.keys("z", "i")
        sofa.choose("Play")
        sofa.wait(0.7)
        sofa.choose("Games: 4")
        assert "game 1 of 5" in read(sofa)
        sofa.keys("escape")
        cup_after(sofa, 2)
        sofa.choose("Play")
        sofa.wait(0.7)
        assert "The final" in read(sofa)
        assert "Comeback: Tiger" in sofa.screen
        sofa.keys("z")
        won_at_once = replace(sofa.scene.game.setup, staged=("out", "1y 4y"))
        sofa.app.back()
        show_match(sofa.app, sofa.evening, sofa.inputs, sofa.evening.dealer.begin(won_at_once))
        sofa.until(lambda: sofa.scene_name == "Results", step=0.25, patience=30)
        sofa.wait(3.2, step=0.4)
        sofa.choose("Standings")
        sofa.keys("z", "escape")
        assert "And the cup goes to" in read(sofa), "no press cuts the drum roll short"
        sofa.wait(5, step=0.25)
        assert "Monkey wins the cup!" in read(sofa)
        sofa.choose("Another cup")
        assert "game 1 of 4" in read(sofa)
    assert Store(pytest.fail).cup is None


def test_a_forgiven_foul_and_a_head_start_show_at_the_table():
    with couch(mode="teams") as sofa:
        sofa.sit("z", "i")
        sofa.party.people[0].profile.level = Level.CUB
        assert "Suns" in read(sofa)
        sofa.choose("Play")
        sofa.wait(1.4)
        assert "Head start" in read(sofa)
        unlike = replace(sofa.scene.game.setup, staged=("1y 2y", "4y 5y", "7y 8y", "10y 11y"))
        sofa.app.back()
        show_match(sofa.app, sofa.evening, sofa.inputs, sofa.evening.dealer.begin(unlike))
        sofa.wait(1.6)
        sofa.keys("z")
        sofa.wait(0.5)
        cards = sofa.scene.ledger.table.cards_of(0)
        sofa.keys("x")
        sofa.wait(1.2)
        assert "Monkey is forgiven!" in read(sofa)
        assert (
            sofa.scene.ledger.table.cards_of(0),
            sofa.scene.ledger.table.showing.pardons[0],
        ) == (cards, 1)


def test_a_drill_is_scored_and_its_best_is_kept():
    with couch(mode="drill") as sofa:
        sofa.keys("z", "z")
        sofa.until(lambda: sofa.scene_name == "DrillIntro")
        assert "no score yet" in read(sofa)
        sofa.wait(0.7)
        sofa.keys("z")
        sofa.until(lambda: sofa.scene.sight.board.may_grab, step=0.1)
        sofa.wait(0.3)
        sofa.keys("x")
        sofa.wait(0.6)
        assert "+100" in read(sofa)
        sofa.until(lambda: sofa.scene_name == "DrillResult", step=0.3)
        sofa.wait(2.1, step=0.3)
        assert "A new best for Monkey!" in read(sofa)
        assert "1 / 10" in sofa.screen
        sofa.choose("Again")
        assert "Best: 100" in read(sofa)


@pytest.mark.parametrize(
    ("language", "people"), [pytest.param("fr", 8, marks=pytest.mark.slow), ("en", 2)]
)
def test_every_screen_can_be_read_on_a_narrow_screen_with_a_long_name(language, people):
    with couch(NARROW, language=language, mode="cup") as sofa:
        app = sofa.app
        sofa.sit(*FLIP_KEYS[:people])
        first, *_others, last = sofa.party.people
        sofa.store.add_person(LONG_NAME, first.person)
        sofa.store.add_person("M" * 40, last.person)

        def look(seconds=2):
            start(app, sofa.evening, sofa.inputs)
            sofa.tick(seconds)
            read(sofa)
            app.back()

        for twist in TWISTS if language == "fr" else ["ice"]:
            cup_after(sofa, 1, (THREE[0], twist, THREE[1]))
            look()
        cup_after(sofa, 3)
        look(seconds=5)
        app.settings.mode = "ladder"
        for beaten in range(len(RIVALS) + 1) if language == "fr" else [3]:
            sofa.store.records.submit(first.person, "ladder", beaten)
            look()
        app.settings.mode = "drill"
        sofa.store.records.submit(first.person, "drill", 1000)
        look()
        sofa.choose(_("Mode: {mode}").format(mode=_("Drill")))
        for _mode in all_modes():
            sofa.keys("right")
            read(sofa)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["chaos", "teams", "drill"])
def test_a_little_ones_game_is_watched_to_its_end_with_its_best_moments(mode):
    room = seated(mode)
    room.party.people[0].profile.level = Level.CUB
    room.evening.dealer.deal()
    play_until(room, verdicts, grabs=lambda seen: not seen.may_grab)
    play_out(room)
    playback = Playback(Library().games()[0])
    assert highlights(playback)
    canvas, views, t = new_canvas(NARROW), Views(playback.setup), 0.0
    while t < playback.end:
        views.of(sight := playback.sight(t)).draw(canvas, sight, DisplayState())
        assert_legible(canvas)
        t = playback.later(t, 1.3)
    assert playback.ledger.over


@pytest.mark.parametrize("mode", ["cup", "ladder", "drill"])
def test_going_back_to_the_lobby_does_not_start_the_countdown_again(mode):
    with couch(mode=mode) as sofa:
        sofa.keys("z", "i", "z", "i")
        sofa.until(lambda: sofa.scene_name != "Lobby", step=0.5, patience=5)
        sofa.tick(1)
        sofa.choose("Lobby")
        sofa.wait(4, step=0.5)
        assert sofa.scene_name == "Lobby"
