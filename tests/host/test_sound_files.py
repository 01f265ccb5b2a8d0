"""The shipped lines, tunes and effects, as the game's own decoder reads them."""

from functools import cache

import numpy as np
import pygame
import pytest

from jungle_motion.host.lines import Line
from jungle_motion.host.takes import MOUTH_RATE, VOICE, sound_path, takes
from jungle_motion.language import LANGUAGES, translate
from jungle_motion.resources import ASSETS
from scripts.sound.measures import MOST_WRONG, level, share_wrong

TUNES = sorted((ASSETS / "music").glob("*.ogg"))
EFFECTS = sorted((ASSETS / "effects").glob("*.ogg"))
LINES = sorted(VOICE.glob("*/*.ogg"))
RENDER = "run scripts/voice.py"


def decoded(path):
    """At the file's own rate, as resampling could hide a fault or add one."""
    header = path.read_bytes()[39:44]
    speakers, rate = header[0], int.from_bytes(header[1:], "little")
    if pygame.mixer.get_init() != (rate, -16, speakers):
        pygame.mixer.quit()
        pygame.mixer.init(rate, -16, speakers, allowedchanges=0)
    return pygame.sndarray.array(pygame.Sound(path)) / np.float32(32768), rate


@cache
def measured(path):
    wave, rate = decoded(path)
    return {"level": level(wave, rate), "peak": abs(wave).max(), "seconds": len(wave) / rate}


@pytest.fixture(autouse=True)
def shut_mixer():
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_was_rendered_from_its_present_text(language):
    rendered = {id: take.text for id, take in takes(language).items()}
    assert rendered == {line.id: translate(line.value, language) for line in Line}, RENDER
    assert {path.stem for path in (VOICE / language).glob("*.ogg")} == set(rendered), RENDER
    for line in Line:
        take, seconds = takes(language)[line.id], measured(sound_path(line, language))["seconds"]
        assert take.seconds == pytest.approx(seconds, abs=0.02), line
        assert len(take.mouth) == pytest.approx(seconds * MOUTH_RATE, abs=1.01), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_recogniser_heard_every_line_back(language):
    assert len(takes(language)) >= 80
    heard = takes(language).values()
    assert [take for take in heard if share_wrong(take.text, take.heard) > MOST_WRONG] == []


@pytest.mark.parametrize(
    ("heard", "share"),
    [("grab me.", 0), ("Crab me", 1 / 6), ("Grab", 2 / 6), ("Grabs mé", 2 / 6), ("", 1)],
)
def test_wrong_missing_and_extra_letters_count(heard, share):
    assert share_wrong("Grab me!", heard) == pytest.approx(share)


@pytest.mark.parametrize("kind", [LINES, TUNES, EFFECTS], ids=["lines", "tunes", "effects"])
def test_sounds_of_a_kind_are_level_and_none_clips(kind):
    levels = [measured(path)["level"] for path in kind]
    assert max(levels) - min(levels) < 3
    assert [path.name for path in kind if measured(path)["peak"] > 0.9] == []


def test_the_voice_takes_at_most_10_mb():
    assert sum(path.stat().st_size for path in VOICE.rglob("*")) < 10_000_000


def clicks(wave):
    """Differencing 8 times leaves only the highest pitches, where a click stands out from music."""
    hiss = abs(np.diff(np.concatenate([wave[-240:], wave[:240]]), 8, axis=0)).max(axis=1)
    return hiss[232:240].max() > 0.5 * np.delete(hiss, range(232, 240)).max()


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_a_tune_loops_without_a_click(path):
    wave, rate = decoded(path)
    assert not clicks(wave)
    assert all(clicks(wave[: -cut * rate // 7]) for cut in range(1, 11))
