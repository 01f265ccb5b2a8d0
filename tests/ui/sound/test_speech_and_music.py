"""What comes out of SDL's real mixer."""

import time

import numpy as np
import pytest

from jungle_motion.host import takes
from jungle_motion.host.lines import Line
from jungle_motion.host.speech import Speech
from jungle_motion.rules.cards import Special
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import RATE
from jungle_motion.ui.sound.music import Tune
from jungle_motion.ui.sound.recordings import RECORDED, recording


def utterance_of(line):
    speech = Speech()
    speech.say(line)
    return speech.utterance


def hear_line(tape, seconds, said, **others):
    """The tape would outrun the thread that loads the line."""
    tape.listen(0.05, utterance=said, **others)
    time.sleep(0.2)
    return tape.listen(seconds, utterance=said, **others)


def test_speech_follows_its_own_volume(tape):
    tape.speakers.set_volumes(effects=0, music=0, speech=1)
    full = abs(hear_line(tape, 2, utterance_of(Line.FREEZE))).max()
    tape.speakers.set_volumes(effects=1, music=1, speech=0.5)
    half = abs(hear_line(tape, 2, utterance_of(Line.FREEZE))).max()
    assert half == pytest.approx(full / 2, rel=0.05)
    assert full > 0.2
    tape.speakers.set_volumes(effects=1, music=1, speech=0)
    assert not hear_line(tape, 1, utterance_of(Line.FREEZE)).any()


def test_a_line_that_is_cut_off_falls_silent(tape):
    assert hear_line(tape, 0.5, utterance_of(Line.WELCOME)).any()
    tape.listen(0.05)
    time.sleep(0.06)  # SDL fades by the wall clock.
    assert not tape.listen(1)[RATE // 4 :].any()


@pytest.mark.parametrize("tune", [Tune.LOBBY, None], ids=["music", "effects"])
def test_other_sounds_dip_under_speech_and_come_back(tape, tune):
    def loudness(said):
        hear_line(tape, 0.6, said)
        if not tune:
            tape.speakers.play(Cue.COUNT)
        return tape.listen(1, tune=tune, utterance=said).std()

    tape.speakers.set_volumes(effects=1, music=1, speech=0.001)  # It speaks, too softly to hear.
    alone, under, after = map(loudness, (None, utterance_of(Line.WELCOME), None))
    assert 0.25 < under / alone < 0.45
    assert after == pytest.approx(alone, rel=0.15)


def test_speech_over_music_and_every_cue_does_not_clip(tape):
    heard = []
    for line in (Line.WELCOME, Line.RULE_GRAB):
        said = utterance_of(line)
        hear_line(tape, 0.02, said, tune=Tune.PODIUM)
        for cue in Cue:
            tape.speakers.play(cue, pan=-1)
            heard.append(tape.listen(0.07, tune=Tune.PODIUM, utterance=said))
    assert 0.4 < abs(np.concatenate(heard)).max() < 0.999


def test_one_tune_gives_way_to_another_and_to_silence(tape):
    lobby = tape.listen(1, tune=Tune.LOBBY)
    podium = tape.listen(2, tune=Tune.PODIUM)[-len(lobby) :]
    assert min(lobby.std(), podium.std()) > 0.02
    assert not tape.listen(1)[RATE // 2 :].any()


def test_each_special_card_has_a_sound_of_its_own(tape):
    tape.listen(0.1)
    assert {Cue[f"CARD_{card.name}"] for card in Special} <= set(RECORDED)
    assert len({recording(cue, RATE).tobytes() for cue in RECORDED}) == len(RECORDED)


def test_a_missing_or_damaged_line_is_silent_and_the_music_plays_on(tape, tmp_path, monkeypatch):
    damaged, missing = utterance_of(Line.WELCOME), utterance_of(Line.RECORD)
    monkeypatch.setattr(takes, "VOICE", tmp_path)
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "welcome.ogg").write_bytes(b"OggS, and then nothing")
    for said in (damaged, missing):
        assert not hear_line(tape, 0.3, said).any()
    assert hear_line(tape, 1, missing, tune=Tune.LOBBY).std() > 0.02
