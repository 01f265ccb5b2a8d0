"""With no console, the real command says in a real window why it stopped."""

import os
import signal
import subprocess
import sys

import pytest
from PIL import ImageGrab

from jungle_motion.storage.log import log_file
from jungle_motion.storage.nameless import nameless_log
from jungle_motion.storage.only_copy import only_copy
from tests.ui.test_window import desktop, pytestmark  # noqa: F401
from tests.waiting import wait_for

# It prints what goes into the window, and does not open it.
OVERHEARD = """
import os, pygame
from jungle_motion.commands import fault_window
fault_window._show = print
{fault}
from jungle_motion.cli import main
raise SystemExit(main([]))
"""


@pytest.fixture
def screen(desktop):  # noqa: F811
    return desktop


def start(screen, *words, stderr=subprocess.DEVNULL, **variables):
    game = subprocess.Popen(
        [sys.executable, *(words or ("-m", "jungle_motion"))],
        env=screen.env | variables,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
    )
    screen.games.append(game)
    return game


def shown_window(screen):
    """Whichever window is in the middle of the screen."""
    root = screen.run("xdotool", "search", "--maxdepth", "0", "--name", "").strip()
    under = screen.run("xdotool", "mousemove", "640", "270", "getmouselocation").split(":")[-1]
    return None if under.strip() in (root, "0") else under.strip()


def dismiss(screen):
    screen.run("xdotool", "windowfocus", wait_for(lambda: shown_window(screen)))
    wait_for(lambda: screen.keys("Return") or not shown_window(screen))


def test_a_fault_at_start_up_is_shown_until_it_is_dismissed(screen):
    with only_copy():
        game = start(screen)
        wait_for(lambda: shown_window(screen))
        assert game.poll() is None
        dismiss(screen)
    assert game.wait(30) == 2


@pytest.mark.parametrize(
    "fault",
    [
        "import sys; sys.modules['numpy'] = None",
        "from jungle_motion import resources; resources.ASSETS /= 'gone'",
    ],
    ids=["no numpy", "no assets"],
)
def test_a_broken_game_still_shows_words_which_a_click_closes(screen, fault):
    game = start(screen, "-c", f"{fault}\nfrom jungle_motion.cli import main\nmain([])")

    def ink():
        picture = ImageGrab.grab(xdisplay=screen.env["DISPLAY"])
        colours = {colour: count for count, colour in picture.getcolors(2**24)}
        return colours.get((255, 248, 220), 0) if (47, 79, 79) in colours else 0

    wait_for(lambda: ink() > 500)
    assert shown_window(screen)
    wait_for(lambda: screen.run("xdotool", "click", "1") or game.poll() is not None)


def test_a_program_that_reads_the_errors_gets_them_and_no_window(screen):
    with only_copy():
        game = start(screen, stderr=subprocess.PIPE)
        assert "already open" in game.communicate(timeout=60)[1]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import sys; sys.modules['numpy'] = None", "ModuleNotFoundError"),
        ("pygame.event.get = lambda *_, **__: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_the_window_names_the_cause_and_the_log_which_has_the_trace(screen, fault, cause):
    shown = start(screen, "-c", OVERHEARD.format(fault=fault)).communicate(timeout=60)[0]
    assert cause in shown
    assert "".join(shown.split()).count(str(log_file())) == 1
    assert "Traceback" in log_file().read_text() and cause in log_file().read_text()


def test_the_window_speaks_the_system_s_language(screen):
    with only_copy():
        game = start(screen, "-c", OVERHEARD.format(fault=""), LANG="fr_FR.UTF-8", LANGUAGE="fr")
        assert "Le jeu est déjà ouvert" in game.communicate(timeout=60)[0]


def test_a_crash_in_c_is_shown_and_its_trace_reaches_a_bug_report(screen):
    game = start(screen)
    wait_for(lambda: shown_window(screen))
    os.kill(game.pid, signal.SIGSEGV)
    game.wait()
    wait_for(lambda: log_file().exists() and "Segmentation" in log_file().read_text())
    dismiss(screen)
    kept = nameless_log(log_file().read_text())
    assert "Segmentation fault" in kept and " in open_lobby" in kept


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_game_that_is_closed_or_killed_leaves_no_window_and_no_process(screen, ending):
    game = start(screen)
    wait_for(lambda: shown_window(screen))
    game.send_signal(ending)
    game.communicate(timeout=60)  # Its child holds the same pipe, so this waits for both.
    wait_for(lambda: not shown_window(screen))
