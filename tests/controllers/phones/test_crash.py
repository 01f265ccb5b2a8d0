"""The real game is killed with three phones at the table, and started again."""

import re
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import TimeoutError as TimedOut

from tests.systems import linux_only
from tests.waiting import wait_for

pytestmark = [pytest.mark.slow, linux_only("it kills the game with a signal")]

# With no screen to scan, the game prints its address. It takes any free ports.
GAME = """
from jungle_motion.cli import main
from jungle_motion.controllers.phones import source

def open_and_tell(phones, open=source.Phones.open):
    open(phones)
    print("\\n" + phones.url, flush=True)

source.PORT, source.Phones.open = 0, open_and_tell
main([])
"""
SETTINGS = 'version = 1\nphones = true\nphones_address = "127.0.0.1"\n'


@contextmanager
def game():
    with subprocess.Popen([sys.executable, "-c", GAME], stdout=subprocess.PIPE, text=True) as it:
        try:
            yield next(line for line in it.stdout if line.startswith("http://")).strip()
        finally:
            it.kill()


def flip_until(guest, pattern):
    """On a busy machine a press can come too late to count, and a guest then presses again."""
    for _ in range(8):
        guest.tap("Flip")
        with suppress(TimedOut):
            guest.page.get_by_text(re.compile(pattern)).locator("visible=true").wait_for(
                timeout=8000
            )
            return
    pytest.fail(f"the page says {guest.text()!r}")


def in_a_game(guest):
    return "cards left" in guest.text()


def test_after_kill_9_three_open_phones_are_back_in_their_seats_with_one_press(visit, home):
    (home / "config").mkdir(parents=True)
    (home / "config" / "settings.toml").write_text(SETTINGS)
    with game() as url:
        guests = []
        for _ in range(3):
            guests.append(guest := visit(url))
            flip_until(guest, "How quick")
            guest.tap("Quick")
            guest.button("Up").wait_for()
        for guest in guests:
            flip_until(guest, "Ready!|cards left")
        wait_for(lambda: all(map(in_a_game, guests)))
        animals = [guest.page.inner_text("h1") for guest in guests]
        (first,) = wait_for(lambda: [guest for guest in guests if "Your turn" in guest.text()])
        flip_until(first, "flips next")
        guests[0].page.wait_for_timeout(3000)  # The recorder may lose its last two seconds.
    for guest in guests:
        guest.sees("Your seat is kept")

    with game():
        guests[0].sees("Carry on?")
        for guest in guests:
            guest.page.wait_for_selector("#controller")
        guests[0].tap("Flip")
        wait_for(lambda: all(map(in_a_game, guests)))
        assert [guest.page.inner_text("h1") for guest in guests] == animals
        assert len(set(animals)) == 3
        visit(url).sees("That is not the code on the TV")
