import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.protocol.devices import NO_SEAT_LIGHTS, SEAT_LIGHTS
from jungle_motion.events import Control, now
from jungle_motion.levels import Level
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import NARROW, WIDE, assert_legible
from tests.virtual_wii.models import NUNCHUK, PLUS


def animals(sofa):
    return [player.animal for player in sofa.party.players]


def turn_dial(sofa, label):
    """The first pair of keys."""
    menu = sofa.scene.seats[sofa.party.holding("keys-1")].menu
    sofa.until(lambda: menu.row.label == label or sofa.keys("x"), patience=5)


def test_the_game_starts_when_all_are_ready_and_not_before():
    with couch() as sofa:
        sofa.keys("z", "i", "z")
        sofa.wait(5)
        sofa.keys("i")
        sofa.wait(2.5)
        assert "Starting in 1" in sofa.screen
        sofa.keys("e")
        sofa.wait(5)
        assert sofa.scene_name == "Lobby"
        sofa.keys("e")
        sofa.wait(3.1)
        assert len(sofa.scene.sight.seats) == 3


def test_the_host_can_start_without_a_straggler_but_not_alone():
    with couch() as sofa:
        sofa.keys("z")
        sofa.choose("Play")
        assert "needs two players" in sofa.screen
        sofa.keys("i")
        sofa.choose("Play")
        assert sofa.scene_name == "MatchScene"


def test_two_keys_are_enough_to_choose_an_animal_a_level_and_a_seat():
    with couch() as sofa:
        sofa.sit("z", "i")
        for label in ("Animal", "Level", "Seat"):
            turn_dial(sofa, label)
            sofa.keys("z")
        assert animals(sofa) == [Animal.TIGER, Animal.ELEPHANT]
        assert sofa.party.players[1].profile.level is Level.EXPERT


def test_whoever_sits_out_is_not_dealt_in():
    with couch() as sofa:
        sofa.sit("z", "i", "e")
        turn_dial(sofa, "Sit out")
        sofa.keys("z", "i", "e")
        sofa.wait(3.1)
        assert [seat.animal for seat in sofa.scene.sight.seats] == [Animal.TIGER, Animal.ELEPHANT]


def test_whoever_leaves_frees_their_seat():
    with couch() as sofa:
        sofa.sit("z", "i")
        turn_dial(sofa, "Leave")
        sofa.keys("z")
        assert animals(sofa) == [Animal.TIGER]


def test_a_person_takes_a_bots_seat_at_a_full_table():
    with couch() as sofa:
        for _ in range(9):
            sofa.choose("Add a bot")
        assert "All eight seats are taken" in sofa.screen
        sofa.keys("z")
        assert (len(sofa.party.bots), len(set(animals(sofa)))) == (7, 8)


def test_two_players_get_a_second_pair_of_keys_each():
    with couch(two_hands=True) as sofa:
        sofa.sit("z", "i", "e")
        assert "+ E R" in sofa.screen
        assert "That is a second hand" in sofa.screen
        sofa.choose("Play")
        assert [seat.controller[-1] for seat in sofa.scene.sight.seats] == list("1234")
        assert sofa.scene.game.setup.options.sides


def test_keys_are_rebound_at_the_seat_and_remembered():
    with couch() as sofa:
        sofa.sit("z")
        turn_dial(sofa, "Other keys")
        sofa.keys("z", "i")
        assert "That key is taken" in sofa.screen
        sofa.keys("a", "s")
    with couch() as sofa:
        sofa.keys("z")
        assert animals(sofa) == []
        sofa.keys("a")
        assert animals(sofa) == [Animal.MONKEY]


def test_the_press_together_test_counts_the_keys_that_get_through():
    with couch() as sofa:
        sofa.keys("z", "i", "e")
        for label in ("Settings", "Keys", "Press-together test"):
            sofa.choose(label)
        for key in "xo":
            sofa.post(key, down=True)
        assert "2 of 3" in sofa.screen


def test_a_short_press_does_not_quit():
    with couch() as sofa:
        sofa.choose("Quit")
        sofa.wait(3)
        assert sofa.scene_name == "MorePage"


def test_pressing_flip_again_and_again_starts_the_game():
    with couch() as sofa:
        sofa.sit("z", "i")
        for _ in range(12):
            sofa.keys("z", "i", "i")
            sofa.wait(0.25)
        assert sofa.scene_name == "MatchScene"


def test_the_grab_key_takes_ready_back():
    with couch() as sofa:
        sofa.sit("z", "i")
        sofa.keys("z", "i", "x")
        sofa.wait(4)
        assert sofa.scene_name == "Lobby"


def test_the_bar_leads_with_five_and_the_rest_are_one_step_away():
    with couch() as sofa:
        sofa.sit("z", "i")
        bar, everything = sofa.menu.rows(), sofa.scene.host_rows()
        sofa.choose("More…")
        reached = {row.label for row in bar + sofa.menu.rows()}
        assert len(bar) == 5
        assert reached >= {row.label for row in everything}
        sofa.choose("Settings")
        sofa.keys("backspace")
        assert sofa.scene_name == "Lobby"


@pytest.mark.parametrize("page", ["", "Phones", "More…"])
@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_a_notice_covers_no_button_and_no_code(page, size):
    with couch(size, phones=True) as sofa:
        sofa.sit(*FLIP_KEYS)
        sofa.live_until(lambda: sofa.phones.url)
        if page:
            sofa.choose(page)
        sofa.app.notices.waiting.clear()
        sofa.app.notices.tell("Something has happened. " * 4)
        sofa.frame()
        canvas = sofa.loop.canvas
        notice = [mark.rect for mark in canvas.marks if "happened" in (mark.text or "")]
        buttons = [area.rect for area in canvas.click_areas if area.click]
        assert notice and buttons and (canvas.keep_clear or page == "More…")
        assert all(line.collidelist(buttons + canvas.keep_clear) < 0 for line in notice)


@needs_libcwiid
def test_a_nunchuk_joins_chooses_and_gets_ready_by_itself_beside_its_remote():
    with couch(running=True) as sofa:
        remote = sofa.connect(PLUS, NUNCHUK)
        sofa.live_until(lambda: remote.leds == NO_SEAT_LIGHTS)
        sofa.join(remote.nunchuk)
        sofa.keys("z")
        sofa.join(remote.hand)
        down, up = [Control.DOWN] * 2, [Control.UP] * 2  # Animal comes after the name.
        sofa.tap(remote.nunchuk, *down, Control.RIGHT, *up, Control.FLIP_OR_GRAB)
        assert animals(sofa) == [Animal.FROG, Animal.ELEPHANT, Animal.TIGER]
        assert [player.ready for player in sofa.party.players] == [True, False, False]
        sofa.live_until(lambda: remote.leds == SEAT_LIGHTS[1])


@needs_libcwiid
def test_a_remote_that_drops_in_the_lobby_keeps_its_seat_and_delays_nobody():
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        remote.drop()
        sofa.live_until(lambda: "Not connected" in sofa.screen)
        sofa.keys("z", "i", "z", "i")
        assert "Starting in" in sofa.screen
        sofa.keys("x")
        remote.sync()
        sofa.live_until(lambda: len(sofa.party.playing) == 3)
        sofa.live_until(lambda: remote.leds == SEAT_LIGHTS[0])


@needs_libcwiid
def test_calibration_fits_the_sensitivity_to_a_gentle_arm_and_a_drop_leaves_it_alone():
    with couch(running=True) as sofa:
        child, dropped = sofa.connect(), sofa.connect()
        sofa.join(child.hand)
        sofa.join(dropped.hand)
        sofa.choose("Calibrate")
        sofa.clock.ahead = 0
        dropped.drop()
        sofa.live_until(lambda: "Grab! 1 of 3" in sofa.screen)
        for number in range(5):
            child.hand.swing(now() + 0.1 + 1.1 * number, strength=1.3)
        monkey, tiger = sofa.party.players
        sofa.live_until(lambda: monkey.sensitivity.threshold_g)
        assert monkey.sensitivity.threshold_g < 1
        assert tiger.sensitivity.threshold_g is None


@needs_libcwiid
@pytest.mark.parametrize(("language", "size"), [("en", WIDE), ("fr", NARROW)])
def test_a_crowded_lobby_can_be_read(language, size):
    with couch(size, running=True, language=language) as sofa:
        remote = sofa.connect(PLUS, NUNCHUK)
        sofa.join(remote.hand)
        sofa.join(remote.nunchuk)
        sofa.party.players[0].profile.level = Level.CUB
        sofa.keys(*FLIP_KEYS[:5])
        for _row in range(8):
            sofa.tap(remote.hand, Control.DOWN)
            sofa.tap(remote.nunchuk, Control.UP)
            sofa.keys("x")
            sofa.frame()
            assert_legible(sofa.loop.canvas)


@needs_libcwiid
def test_a_remote_without_its_nunchuk_is_not_given_keys_for_a_second_hand():
    with couch(running=True, two_hands=True) as sofa:
        sofa.join(sofa.connect().hand)
        sofa.keys("z")
        assert "Two hands each needs" in sofa.screen


@needs_libcwiid
def test_a_calibration_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("jungle_motion.play.party.practice.LONGEST_CALIBRATION", 0.1)
    with couch(running=True) as sofa:
        sofa.join(sofa.connect().hand)
        sofa.choose("Calibrate")
        sofa.live_until(lambda: "Monkey: calibration ran out of time" in sofa.screen)
        assert sofa.party.players[0].sensitivity.threshold_g is None


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_wide_screen_shows_the_whole_bar_at_once(language):
    with couch(WIDE, language=language, mode="classic") as sofa:
        sofa.keys("z", "i")
        screen = sofa.screen
        assert [row.label for row in sofa.menu.rows() if row.label not in screen] == []
        assert_legible(sofa.loop.canvas)


def test_no_bot_is_offered_when_it_would_have_no_seat():
    with couch() as sofa:
        sofa.sit(*FLIP_KEYS)
        for player in sofa.party.players[1:]:
            player.sitting_out = True
        sofa.keys("z")
        assert sofa.party.players[0].ready
        assert "bot?" not in sofa.screen
        assert "Everyone else is away, or sitting out" in sofa.screen
        sofa.party.leave(sofa.party.players[-1])
        assert "Play a bot?" in sofa.screen
