import numpy as np
import pygame
import pytest

from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import RATE
from jungle_motion.ui.sound.grooves import GROOVES, PHRASE, bar
from jungle_motion.ui.sound.speakers import Speakers
from jungle_motion.ui.sound.synthesis import pitch


def peaks(tape, cue, pan=0.0):
    tape.speakers.play(cue, pan)
    return abs(tape.listen(1)).max(axis=0)


def from_onset(sound):
    return sound[np.flatnonzero(abs(sound) > 0.02)[0] :]


def bar_seconds(sound):
    """The lag, from 1.2 to 2.8 s, at which the sound is most like itself."""
    envelope = abs(sound[: len(sound) // 480 * 480, 0]).reshape(-1, 480).mean(axis=1)
    lags = range(120, 280)
    return max(lags, key=lambda lag: np.corrcoef(envelope[lag:], envelope[:-lag])[0, 1]) / 100


def test_a_cue_comes_from_its_side_at_the_same_power(tape):
    left, middle, right, beyond = (peaks(tape, Cue.COUNT, pan) for pan in (-1, 0, 1, 9))
    assert left[0] > 4 * left[1] > 0
    assert middle[0] == middle[1]
    assert right == pytest.approx(left[::-1])
    assert beyond == pytest.approx(right)
    assert np.hypot(*left) == pytest.approx(np.hypot(*middle), rel=0.01)


def test_the_effects_follow_their_own_volume(tape):
    full = peaks(tape, Cue.COUNT)
    tape.speakers.set_volumes(effects=0.5, music=0)
    assert peaks(tape, Cue.COUNT) == pytest.approx(full / 2, rel=0.02)
    tape.speakers.set_volumes(effects=0, music=1)
    assert not peaks(tape, Cue.COUNT).any()


def test_the_drums_follow_their_own_volume(tape):
    phrase = 16 * 60 / GROOVES[-1].tempo
    tape.speakers.set_volumes(effects=0, music=1)
    full = tape.drums(phrase, tension=1).std()
    tape.speakers.set_volumes(effects=1, music=0.5)
    assert tape.listen(phrase, tension=1).std() == pytest.approx(full / 2, rel=0.08)
    tape.speakers.set_volumes(effects=1, music=0)
    assert not tape.listen(1, tension=1)[RATE // 2 :].any()


def test_the_drums_quicken_with_the_tension(tape):
    tape.drums(0.1, tension=0)
    bars = []
    for tension in (0, 0.5, 0.99):
        tape.listen(2.7, tension)  # the bar under way ends first
        bars.append(bar_seconds(tape.listen(9, tension)))
    assert bars == pytest.approx([240 / groove.tempo for groove in GROOVES[::2]], abs=0.02)
    assert bars[0] > 1.2 * bars[1] > 1.44 * bars[2]


def test_bars_follow_each_other_to_the_sample(tape):
    written = np.concatenate([bar(GROOVES[-1], number, RATE) for number in PHRASE * 2])
    written = from_onset(written * np.sqrt(0.5))[: 8 * RATE]
    heard = from_onset(tape.drums(8.2, tension=1)[:, 0])[: 8 * RATE]
    assert abs(heard - written).max() < 1e-3


def test_the_drums_rest_and_come_back(tape):
    tape.drums(1, tension=1)
    resting = tape.listen(5, tension=None)
    assert resting[RATE // 8 : RATE // 4].any()  # they fade
    assert not resting[RATE // 2 :].any()
    assert tape.listen(0.5, tension=1).any()


def test_a_crowd_of_cues_over_the_drums_does_not_clip(tape):
    tape.drums(0.1, tension=1)
    heard = []
    for cue in (Cue.GO, Cue.HANDS, Cue.WIN, Cue.FOUL, *Cue):
        for _player in range(8):
            tape.speakers.play(cue, pan=-1)
        heard.append(tape.listen(0.2, tension=1))
    assert 0.5 < abs(np.concatenate(heard)).max() < 0.999


def test_no_two_flips_in_a_row_sound_the_same(tape):
    assert peaks(tape, Cue.FLIP)[0] != peaks(tape, Cue.FLIP)[0]


@pytest.mark.parametrize(("rate", "count"), [(22_050, 1), (44_100, 6), (96_000, 2)])
def test_pitch_and_volume_hold_on_any_device(tape, rate, count):
    pygame.mixer.init(rate, -16, count, 512, allowedchanges=0)
    tape.speakers.set_volumes(effects=0.5, music=0)
    tape.speakers.play(Cue.COUNT)
    heard = tape.listen(1)
    assert heard.shape[1] == count
    hertz = np.fft.rfftfreq(len(heard), 1 / rate)[abs(np.fft.rfft(heard[:, 0])).argmax()]
    assert hertz == pytest.approx(pitch("G4"), rel=0.01)
    assert abs(heard[:, 0]).max() == pytest.approx(0.17, abs=0.03)


def test_the_device_stays_shut_until_the_first_frame_is_out():
    speakers = Speakers()
    speakers.follow(0)
    assert not pygame.mixer.get_init()
    speakers.follow(0)
    assert pygame.mixer.get_init()
    speakers.close()
    speakers.play(Cue.BACK)
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("driver", ["alsa", "missing"])
def test_with_no_device_the_game_is_silent_and_says_nothing(driver, tmp_path, monkeypatch, capfd):
    no_cards = tmp_path / "alsa.conf"
    no_cards.touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(no_cards))
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speakers = Speakers()
    for cue in Cue:
        speakers.play(cue)
        speakers.follow(0.5)
    assert not pygame.mixer.get_init()
    speakers.close()
    assert capfd.readouterr() == ("", "")
