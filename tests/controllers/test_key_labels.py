"""What the seats call the keys, on X's real keyboard layouts."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from jungle_motion.controllers.key_labels import LEGIBLE
from jungle_motion.drawing.text.lettering import lettering
from tests.systems import linux_only

needs_x = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "setxkbmap"))),
    reason="about Linux: needs an X server, from `sudo apt install xvfb x11-xkb-utils`",
)
ASK = """
import json, subprocess, sys
import pygame
from jungle_motion.controllers.keyboard import Keyboard
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.storage.settings import DEFAULT_KEYS
shown = {}
for layout in sys.argv[1:]:
    if subprocess.run(["setxkbmap", layout], capture_output=True).returncode == 0:
        pygame.display.init()
        keyboard = Keyboard(DEFAULT_KEYS, SdlEvents(float))
        shown[layout] = [label for pair in keyboard.pairs for label in keyboard.labels(pair)]
        pygame.display.quit()
print(json.dumps(shown))
"""
US = "Z X I O E R . / B N 1 2 6 7 - ="


def labels_on(*layouts):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "64x64x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            screen = {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
            told = subprocess.check_output(
                [sys.executable, "-c", ASK, *layouts], env=os.environ | screen
            )
        finally:
            server.terminate()
    return json.loads(told.splitlines()[-1])


def cannot_be_drawn(texts):
    def pixels(letter):
        return pygame.image.tobytes(lettering(letter, 20, True, "black", None), "RGBA")

    blanks = pixels("\u0378"), pixels(" ")  # Unicode has no letter there.
    return {letter for text in texts for letter in text if pixels(letter) in blanks}


def test_the_font_has_every_letter_that_a_label_may_hold():
    assert cannot_be_drawn(["\u0379"]) == {"\u0379"}
    assert cannot_be_drawn(LEGIBLE) == set()


@linux_only("X's keyboard layouts")
@needs_x
def test_keys_are_named_by_what_is_printed_on_them():
    printed = {
        **dict.fromkeys(("us", "gr", "il", "ara", "th"), US),
        "fr": "W X I O E R : ! B N 1 2 6 7 ) =",
        "de": "Y X I O E R . - B N 1 2 6 7 ß ´",  # noqa: RUF001
        "tr": "Z X I O E R Ç . B N 1 2 6 7 * -",
        "ru": "Я Ч Ш Щ У К Ю . И Т 1 2 6 7 - =",  # noqa: RUF001
    }
    assert {layout: " ".join(keys) for layout, keys in labels_on(*printed).items()} == printed


@pytest.mark.slow
@linux_only("X's keyboard layouts")
@needs_x
def test_on_every_layout_the_keys_can_be_read_and_a_pair_told_apart():
    listing = Path("/usr/share/X11/xkb/rules/evdev.lst").read_text()
    rows = listing.split("! layout")[1].split("! variant")[0].strip().splitlines()
    shown = labels_on(*(row.split()[0] for row in rows))
    assert len(shown) > 80
    for layout, labels in shown.items():
        assert cannot_be_drawn(labels) == set(), layout
        assert {len(label) for label in labels} == {1}, layout
        assert all(map(str.__ne__, labels[::2], labels[1::2])), layout
