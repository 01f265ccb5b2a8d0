"""An SD card can take seconds over anything, so the screen's thread keeps off the disk."""

import os
import threading
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.events import Sample
from jungle_motion.recording.library import Library
from jungle_motion.storage.store import Store
from tests.ui.couch import couch


@contextmanager
def watching(home, *calls):
    """Lists this thread's syncs, and those of its `calls` that concern the player's files."""
    screen, seen = threading.current_thread(), []

    def spy(name, real):
        def call(first, *args, **kwargs):
            if threading.current_thread() is screen and (
                name == "fsync" or str(home) in str(first)
            ):
                seen.append((name, first))
            return real(first, *args, **kwargs)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", spy("fsync", os.fsync))
        for name in calls:
            patch.setattr(Path, name, spy(name, getattr(Path, name)))
        yield seen


def test_saving_settings_and_starting_a_recording_are_left_to_other_threads(home):
    with couch() as sofa:
        sofa.keys("z", "i")
        with watching(home, "open", "mkdir", "stat") as saving:
            sofa.choose("Settings")
            sofa.app.settings.pace_ms = 900
            sofa.keys("escape")
        with watching(home, "open", "mkdir", "stat", "iterdir") as starting:
            sofa.choose("Play")
            sofa.wait(1)
        assert (sofa.scene_name, saving, starting) == ("MatchScene", [], [])
    assert Store(pytest.fail).settings.pace_ms == 900
    assert len(Library().games()) == 1


def test_leaving_a_game_does_not_wait_for_a_sync(monkeypatch):
    synced = threading.Event()
    with couch() as sofa:
        sofa.keys("z", "i")
        monkeypatch.setattr(os, "fsync", lambda _: synced.wait(30))
        sofa.choose("Play")
        sofa.app.back()
        assert not Library().games()[0].cut_short
        assert not sofa.app.notices.waiting  # It would say that the disk is too slow.
        synced.set()


def test_samples_in_the_lobby_parse_no_file(monkeypatch):
    with couch() as sofa:
        player = sofa.party.join(remote("remote"))
        sofa.frame()
        monkeypatch.setattr(tomllib, "loads", lambda _: pytest.fail("a TOML file was parsed"))
        for n in range(20):
            sofa.scene.handle(Sample(sofa.clock() + n / 100, "remote", 128, 128, 128 + 5 * n))
        assert sofa.scene.seats[player].practice.reader.level > 0
