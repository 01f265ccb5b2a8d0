"""Speakers that come and go. SDL's disk driver can be opened only while its folder exists."""

import pygame
import pytest

from jungle_motion.ui.sound import speakers
from tests.ui.couch import couch
from tests.waiting import wait_for

NOTICE = "No speakers were found"


@pytest.fixture
def tv(tmp_path, monkeypatch):
    """The file that the sound goes to. The TV is off until its folder is made."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tv" / "sound"))
    return tmp_path / "tv" / "sound"


def is_heard(sofa, tv):
    return wait_for(lambda: sofa.tick(0.1) or (tv.exists() and any(tv.read_bytes())))


def test_speakers_that_appear_later_are_used_and_their_absence_is_told_once(tv):
    with couch() as sofa:
        sofa.wait(1)
        assert NOTICE in sofa.screen
        sofa.app.notices.waiting.clear()
        sofa.wait(10, step=1)
        assert NOTICE not in sofa.screen
        tv.parent.mkdir()
        assert is_heard(sofa, tv)


def test_a_muted_game_does_not_miss_its_speakers(tv):
    with couch(effects_volume=0.0, drums_volume=0.0, speech_volume=0.0) as sofa:
        sofa.wait(5, step=1)
        assert NOTICE not in sofa.screen


@pytest.mark.parametrize("change", ["switched off and on", "plugged in beside the laptop's own"])
def test_the_sound_moves_to_a_tv_that_is(change, tv, tmp_path, monkeypatch):
    tv.parent.mkdir()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "earlier"))
    with couch() as sofa:
        sofa.wait(1)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tv))  # It is the system's choice from now on.
        sofa.wait(5, step=1)
        assert not tv.exists()  # While nothing changes, the sound is not interrupted.
        if change == "switched off and on":
            pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
        else:
            monkeypatch.setattr(speakers, "device_names", lambda: ["Laptop", "TV"])
        assert is_heard(sofa, tv)


def test_when_the_last_speakers_go_the_mixer_waits_for_the_next(tv, tmp_path, monkeypatch):
    tv.parent.mkdir()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "earlier"))
    with couch() as sofa:
        sofa.wait(1)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tv))
        monkeypatch.setattr(speakers, "device_names", list)
        sofa.wait(5, step=1)
        assert not tv.exists()
        monkeypatch.setattr(speakers, "device_names", lambda: ["TV"])
        assert is_heard(sofa, tv)


def test_no_device_is_opened_while_cards_count(tv):
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y 2y", "4y 5y")
        sofa.until(lambda: sofa.playing)
        tv.parent.mkdir()
        sofa.wait(3)
        assert not tv.exists()
        sofa.keys("escape")
        sofa.until(tv.exists, patience=10)
