"""What the page shows and sends, in real Chromium against the real server."""

import re

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.phones.page_text import texts
from jungle_motion.controllers.source import Rumble, SeatStatus
from jungle_motion.drawing.palette import ANIMAL_COLOURS
from jungle_motion.events import Answered, Button, Connected, Control, Named, Sample
from jungle_motion.language import Phrase
from jungle_motion.resources import ASSETS
from tests.controllers.phones.browser import HOST
from tests.controllers.phones.statuses import (
    HOW_QUICK,
    IS_IT_YOU,
    NOTICE,
    PLAYING,
    SAMPLES,
    SEATED,
    WHO,
    WINS,
)

REFUSING = "DeviceMotionEvent.requestPermission = async () => 'denied'"
# An iPhone throws if it is asked for motion before any tap. It has then refused nothing.
RESTORED_ON_AN_IPHONE = """localStorage.swinging = "yes";
let tapped = false;
addEventListener("click", () => { tapped = true; }, true);
DeviceMotionEvent.requestPermission = async () => {
    if (!tapped) throw new DOMException("", "NotAllowedError");
    return "granted";
}"""
ON_SILENT = """navigator.vibrate = () => true;
window.flashes = 0;
Element.prototype.animate = () => { window.flashes += 1; }"""
SWUNG_LAST_TIME = "if (location.hash) localStorage.swinging = 'yes'"
SLOW_SENSOR = """setInterval(() => dispatchEvent(new DeviceMotionEvent(
    "devicemotion", { accelerationIncludingGravity: { x: 0, y: 0, z: 9.8 } })), 100)"""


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
    phones.give(guest.heard(phones, Connected).controller, SEATED)
    names = {"Menu": "pause", "Back": "grab"}
    for name in ("Up", "Down", "Left", "Right", "Flip", "Back", "Menu"):
        guest.tap(name)
        released = guest.heard(phones, Button, lambda event: not event.down)
        assert released.control is Control(names.get(name, name.lower()))
    guest.button("Flip").press("Enter")
    assert guest.heard(phones, Button).control is Control.FLIP


@pytest.mark.slow
def test_a_swinging_phone_still_swings_after_a_reload(phones, visit):
    guest = visit()
    guest.fit_sensors()
    guest.tap("Swing instead")
    sample = guest.heard(phones, Sample)
    assert (sample.x, sample.y, sample.z) == pytest.approx((0, 0, 1000), abs=10)
    guest.page.reload()
    assert guest.heard(phones, Connected).device.swings
    guest.tap("Tap instead")
    assert guest.heard(phones, Connected, lambda event: not event.device.accelerometer)


@pytest.mark.slow
def test_whoever_swung_last_time_and_now_keeps_tapping_still_taps_after_a_reload(phones, visit):
    guest = visit(f"{phones.url}#{'ab' * 16}", script=SWUNG_LAST_TIME)
    guest.fit_sensors()
    guest.heard(phones, Connected)
    guest.tap("Keep tapping")
    guest.page.reload()
    assert not guest.heard(phones, Connected).device.swings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "word"),
    [(REFUSING, "To be asked again"), ("", "no motion"), (SLOW_SENSOR, "too slow")],
)
def test_without_good_motion_tapping_goes_on(phones, visit, script, word):
    guest = visit(script=script)
    guest.tap("Swing instead")
    guest.sees(word)
    guest.show(phones, PLAYING)
    guest.tap("Grab")
    assert guest.heard(phones, Button).control is Control.GRAB


@pytest.mark.slow
def test_a_name_stays_text_and_the_page_loads_anew_after_typing(phones, visit):
    guest, typed = visit(), "<img src=x onerror=alert(1)>"
    name = guest.heard(phones, Connected).controller
    phones.give(name, SeatStatus(0, Animal.FROG))
    guest.tap("Add your name")
    guest.page.keyboard.type(typed)
    with guest.page.expect_event("load"):
        guest.tap("That's me")
    assert guest.heard(phones, Named).name == typed
    phones.give(name, SeatStatus(0, Animal.FROG, name=typed))
    guest.sees(typed)
    assert guest.page.locator("h1 *").count() == 0


@pytest.mark.slow
def test_a_restored_tab_asks_for_the_tap_that_motion_needs(phones, visit):
    guest = visit(script=RESTORED_ON_AN_IPHONE)
    guest.fit_sensors()
    guest.sees("Hold on tight")
    assert "refused" not in guest.text()
    guest.tap("Start swinging")
    assert guest.heard(phones, Sample)


@pytest.mark.slow
def test_a_phone_that_may_be_on_silent_flashes(phones, visit):
    guest = visit(script=ON_SILENT)
    guest.show(phones, PLAYING)
    phones.give(*phones.roster.controllers(), Rumble(0.2))
    guest.page.wait_for_function("() => flashes === 1")


def test_only_the_buttons_that_do_something_show(phones, visit):
    guest, between_games = visit(), {"Add your name", "Swing instead"}
    menus = {"Flip", "Up", "Down", "Left", "Right", "Back", "Menu"}
    for status, buttons in (
        (SeatStatus(buttons="none"), {"Swing instead"}),
        (PLAYING, {"Flip", "Grab", "Pause"}),
        (PLAYING._replace(cards=None), {"Flip", "Grab", "Pause"}),
        (SeatStatus(0, buttons="game"), {"Flip", "Grab", "Pause", "Swing instead"}),
        (SEATED._replace(buttons="none"), between_games),
        (PLAYING._replace(swings=True), {"Flip", "Pause"}),
        (SEATED._replace(buttons="flip"), {"Flip", *between_games}),
        (PLAYING._replace(buttons="menus"), {"Swing instead", *menus}),
        (SEATED, menus | between_games),
        (
            SEATED._replace(buttons="flip", asking=HOW_QUICK),
            {"Flip", *between_games, *(str(each.label) for each in HOW_QUICK.choices)},
        ),
    ):
        guest.show(phones, status)
        assert guest.buttons() == buttons, status


@pytest.mark.slow
def test_the_podium_shows_its_line_its_result_a_notice_and_the_hat(phones, visit):
    guest = visit()
    hat = guest.page.get_by_role("img", name="You are the host")
    guest.show(phones, SEATED._replace(result="won", line=WINS, notice=NOTICE))
    assert str(WINS) in guest.text() and str(NOTICE) in guest.text()
    assert (hat.count(), guest.page.get_attribute("body", "data-result")) == (1, "won")
    guest.show(phones, SEATED._replace(is_host=False))
    assert (hat.count(), str(NOTICE) in guest.text()) == (0, False)


@pytest.mark.slow
def test_one_tap_answers_a_question_and_flip_still_works(phones, visit):
    guest = visit()
    guest.show(phones, SEATED._replace(asking=IS_IT_YOU))
    guest.sees(str(IS_IT_YOU.text))
    guest.tap(IS_IT_YOU.choices[1].label)
    assert guest.heard(phones, Answered).choice == 1
    guest.tap("Flip")
    assert guest.heard(phones, Button).control is Control.FLIP
    guest.show(phones, SEATED._replace(asking=HOW_QUICK))
    guest.page.wait_for_function(
        "() => [...answers.querySelectorAll('img')].filter((it) => it.naturalWidth).length === 4"
    )


@pytest.mark.slow
def test_a_question_that_has_only_just_come_up_takes_no_tap(phones, visit):
    guest = visit()
    guest.show(phones, SEATED)
    guest.page.evaluate(
        """() => new MutationObserver((_changes, observer) => {
            observer.disconnect();
            const { x, y } = answers.lastChild.getBoundingClientRect();
            window.underTheThumb = document.elementFromPoint(x + 30, y + 30).id;
        }).observe(answers, { childList: true })"""
    )
    guest.show(phones, SEATED._replace(asking=IS_IT_YOU))
    assert guest.page.evaluate("underTheThumb") == "answers"


@pytest.mark.slow
def test_a_long_list_follows_the_chosen_answer_and_scrolls_under_a_finger(phones, visit):
    guest = visit()
    for chosen in (30, 0):
        guest.show(phones, SEATED._replace(asking=WHO._replace(chosen=chosen)))
        assert guest.page.get_attribute("[aria-current=true]", "value") == str(chosen)
        assert guest.layout_faults() == []
    guest.drag(180, 450, 300)
    guest.page.wait_for_timeout(300)
    assert guest.page.evaluate("answers.scrollTop") > 50
    assert not [event for event in phones.poll() if isinstance(event, Answered)]


@pytest.mark.slow
def test_the_names_field_closes_when_the_seat_changes_owner(phones, visit):
    guest = visit()
    guest.show(phones, SEATED._replace(name="Anna"))
    guest.tap("Change name")
    assert guest.page.get_by_role("textbox").input_value() == "Anna"
    guest.show(phones, SEATED)
    assert guest.page.get_by_role("textbox").count() == 0


@pytest.mark.slow
def test_a_guest_who_mashes_answers_and_reloads_meets_no_guard(phones, visit):
    guest, statuses = visit("about:blank"), set()
    guest.page.on("response", lambda response: statuses.add(response.status))
    for _ in range(3):
        guest.page.goto(phones.url)
        guest.show(phones, SEATED._replace(asking=WHO._replace(chosen=0)))
        presses = guest.finger_over("Flip"), guest.finger_over("A guest")
        for press in presses * 10:
            press()
    assert guest.heard(phones, Answered).choice == 0
    assert not statuses & {400, 403, 404, 413, 429}


@pytest.mark.slow
def test_what_became_of_a_name_outlasts_the_reload_on_https(phones, visit):
    phones.open(HOST)
    guest = visit()
    guest.pass_the_warning()
    guest.tap("Keep tapping")
    guest.show(phones, SEATED)
    guest.tap("Add your name")
    guest.page.keyboard.type("Anna")
    guest.show(phones, SEATED._replace(notice=NOTICE, asking=IS_IT_YOU))
    withdrawn = SEATED._replace(asking=IS_IT_YOU)
    guest.page.on("framenavigated", lambda _: phones.give(*phones.roster.controllers(), withdrawn))
    with guest.page.expect_event("load"):
        guest.tap("That's me")
    guest.sees(str(IS_IT_YOU.text))
    guest.show(phones, withdrawn)
    assert str(NOTICE) in guest.text()
    guest.page.get_by_text(str(NOTICE)).wait_for(state="hidden")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "turn"), [("de-DE", "Your turn"), ("fr-CA", "À toi")])
def test_the_text_is_in_the_phones_language_and_nothing_is_covered(phones, visit, language, turn):
    guest = visit(language=language)
    guest.show(phones, PLAYING._replace(line=Phrase("Your turn: flip!")))
    guest.sees(turn)
    for width, height in ((360, 640), (640, 280), (640, 360), (430, 932), (932, 430)):
        guest.page.set_viewport_size({"width": width, "height": height})
        for status in SAMPLES:
            guest.show(phones, status)
            assert guest.layout_faults() == [], (status, width, height)
