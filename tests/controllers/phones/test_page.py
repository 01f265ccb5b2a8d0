"""The page in real Chromium, against the real server."""

import re

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.phones.page_text import texts
from jungle_motion.controllers.source import SeatStatus
from jungle_motion.events import Button, Connected, Control, Lost, Named, Sample, now
from jungle_motion.resources import ASSETS
from jungle_motion.ui.palette import ANIMAL_COLOURS
from tests.controllers.phones.browser import HOST, Guest, chromium

SHOW = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
REFUSING = "DeviceMotionEvent.requestPermission = async () => 'denied'"
SWUNG_LAST_TIME = "if (location.hash) localStorage.swinging = 'yes'"
SLOW_SENSOR = """setInterval(() => dispatchEvent(new DeviceMotionEvent(
    "devicemotion", { accelerationIncludingGravity: { x: 0, y: 0, z: 9.8 } })), 100)"""
SPILLING = """() => [...document.querySelectorAll("button, p, h1, h2, .panel")].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const cut = each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 6;
    return outside || cut;
}).map((each) => each.textContent.trim())"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, phones):
    guests = []

    def visit(url=None, **options):
        guests.append(Guest(browser, url or phones.url, **options))
        return guests[-1]

    yield visit
    for guest in guests:
        guest.context.close()
        assert guest.errors == []


def heard(phones, guest, kind, condition=lambda event: True):
    deadline = now() + 30
    while now() < deadline:
        for event in phones.poll():
            if isinstance(event, kind) and condition(event):
                return event
        guest.page.wait_for_timeout(20)
    pytest.fail(f"no {kind.__name__} came")


def test_the_page_has_the_games_colours():
    styles = (ASSETS / "phone/page.css").read_text()
    assert dict(re.findall(r'animal="(\w+)"\] { --animal: (#\w+)', styles)) == ANIMAL_COLOURS


def test_the_page_asks_only_for_text_that_there_is():
    page = (ASSETS / "phone/index.html").read_text(encoding="utf-8")
    assert set(re.findall(r'data-(?:text|label)="(\w+)"', page)) < set(texts()["fr"])


@pytest.mark.slow
def test_every_button_of_the_menus_reaches_the_game(phones, visit):
    phones.open(HOST)
    guest = visit()
    phones.give(heard(phones, guest, Connected).controller, SeatStatus(0, Animal.FROG))
    names = {"Menu": "pause", "Back": "grab"}
    for name in ("Up", "Down", "Left", "Right", "Flip", "Back", "Menu"):
        guest.tap(name)
        released = heard(phones, guest, Button, lambda event: not event.down)
        assert released.control is Control(names.get(name, name.lower()))
    guest.button("Flip").press("Enter")
    assert heard(phones, guest, Button).control is Control.FLIP


@pytest.mark.slow
def test_a_phone_comes_back_as_itself_from_a_lock_a_reload_and_lost_wifi(phones, visit):
    guest = visit()
    name = heard(phones, guest, Connected).controller
    guest.sees("Press Flip")
    guest.page.evaluate(SHOW, True)
    assert heard(phones, guest, Lost).controller == name
    guest.page.evaluate(SHOW, False)
    assert heard(phones, guest, Connected).controller == name

    phones.roster.change_code()
    guest.page.reload()
    assert heard(phones, guest, Connected).controller == name

    guest.context.set_offline(True)
    assert heard(phones, guest, Lost).controller == name
    guest.sees("Where is the game?")
    guest.context.set_offline(False)
    guest.tap("Flip")
    assert heard(phones, guest, Button).controller == name


@pytest.mark.slow
def test_a_swinging_phone_still_swings_after_a_reload(phones, visit):
    guest = visit()
    guest.fit_sensors()
    guest.tap("Swing instead")
    sample = heard(phones, guest, Sample)
    assert (sample.x, sample.y, sample.z) == pytest.approx((0, 0, 1000), abs=10)
    guest.page.reload()
    assert heard(phones, guest, Connected).device.swings
    guest.tap("Tap instead")
    assert heard(phones, guest, Connected, lambda event: not event.device.accelerometer)


@pytest.mark.slow
def test_whoever_swung_last_time_and_now_keeps_tapping_still_taps_after_a_reload(phones, visit):
    guest = visit(f"{phones.url}#{'ab' * 16}", script=SWUNG_LAST_TIME)
    guest.fit_sensors()
    heard(phones, guest, Connected)
    guest.tap("Keep tapping")
    guest.page.reload()
    assert not heard(phones, guest, Connected).device.swings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "word"), [(REFUSING, "was refused"), ("", "no motion"), (SLOW_SENSOR, "too slow")]
)
def test_without_good_motion_tapping_goes_on(phones, visit, script, word):
    guest = visit(script=script)
    guest.tap("Swing instead")
    guest.sees(word)
    guest.tap("Grab")
    assert heard(phones, guest, Button).control is Control.GRAB


@pytest.mark.slow
def test_a_second_tab_takes_over_and_a_removed_phone_is_told(phones, visit):
    guest = visit()
    name = heard(phones, guest, Connected).controller
    second = guest.context.new_page()
    second.goto(phones.url)
    guest.sees("Open in another tab")
    second.close()
    guest.tap("Play here")
    guest.tap("Flip")
    assert heard(phones, guest, Button).controller == name
    phones.remove(name)
    guest.sees("Scan the code again")


@pytest.mark.slow
def test_a_name_stays_text_and_the_page_loads_anew_after_typing(phones, visit):
    guest, typed = visit(), "<img src=x onerror=alert(1)>"
    name = heard(phones, guest, Connected).controller
    phones.give(name, SeatStatus(0, Animal.FROG))
    guest.tap("Add your name")
    guest.page.keyboard.type(typed)
    with guest.page.expect_event("load"):
        guest.tap("That's me")
    assert heard(phones, guest, Named).name == typed
    phones.give(name, SeatStatus(0, Animal.FROG, name=typed))
    guest.sees(typed)
    assert guest.page.locator("h1 *").count() == 0


def test_a_tug_of_war_asks_for_what_counts_at_this_seat(phones, visit):
    guest = visit()
    name = heard(phones, guest, Connected).controller
    for swings, prompt in ((False, "Tug of war: hammer Flip!"), (True, "Tug of war: shake!")):
        phones.give(name, SeatStatus(0, Animal.FROG, cards=40, swings=swings, tugging=True))
        guest.sees(prompt)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "turn"), [("de-DE", "Your turn"), ("fr-CA", "À toi")])
def test_the_text_is_in_the_phones_language_and_fits(phones, visit, language, turn):
    guest = visit(language=language)
    name = heard(phones, guest, Connected).controller
    phones.give(name, SeatStatus(0, Animal.FROG, cards=40, turn=True))
    guest.sees(turn)
    for seat in (
        SeatStatus(),
        SeatStatus(0, Animal.CROCODILE),
        SeatStatus(0, Animal.FROG, cards=40, result="won", choosing=True),
        SeatStatus(0, Animal.HIPPO, cards=40, whose_turn=Animal.FROG),
        SeatStatus(0, Animal.PANDA, cards=40, tugging=True),
    ):
        phones.give(name, seat)
        shown = f"[data-animal={seat.animal}]" if seat.animal else ":not([data-animal])"
        guest.page.wait_for_selector(f"body{shown}")
        for width, height in ((360, 640), (640, 360), (430, 932), (932, 430)):
            guest.page.set_viewport_size({"width": width, "height": height})
            assert guest.page.evaluate(SPILLING) == [], (seat, width)
