"""Contests saved as GIFs, and the choice of a game's best moments."""

import json
import time
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from jungle_motion.cli import main
from jungle_motion.gamekit.kind import Transcript
from jungle_motion.games.cards.board import Gathering
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.highlights import Film, Merit, closest, highlights
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import Undone
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Playing, Racing
from jungle_motion.rules.rulings import Outcome
from jungle_motion.tools.simulation import bot_seats, rush
from jungle_motion.ui.replays import clip
from jungle_motion.ui.replays.clip_saver import ClipSaver
from tests.test_cli import run

OLD = Path(__file__).parents[1] / "recordings" / "four-bots.jsonl.gz"


@pytest.fixture(scope="module")
def playback():
    game = Game(Setup(3, bot_seats([Level.CUB, Level.EASY] * 2)))
    rush(game)
    return Playback(game.transcript)


def test_an_old_recording_becomes_a_gif_with_no_display(tmp_path):
    out = tmp_path / "duel.gif"
    done = run("replay", OLD, "--clip", out, "--json", DISPLAY="", SDL_VIDEODRIVER="")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {
        "clip": str(out),
        "contest": closest(Playback(Recording(OLD))) + 1,
        "bytes": out.stat().st_size,
    }
    with Image.open(out) as gif:
        assert (gif.format, gif.size) == ("GIF", (768, 432))
        assert gif.n_frames > 40
    assert out.stat().st_size <= 8_000_000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--clip {tmp}/a.gif --contest 0", "contests 1 to"),
        ("--clip {tmp}/a.gif --contest 999", "contests 1 to"),
        ("--contest 1 --headless", "needs --clip"),
        ("--clip {tmp}/notes.txt", "not a GIF"),
        ("--clip {tmp}", "cannot be written"),
        ("--clip {tmp}/notes.txt/a.gif", "cannot be written"),
    ],
)
def test_a_clip_that_cannot_be_made_says_why_and_harms_nothing(words, cause, tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert main(["replay", str(OLD), *(word.format(tmp=tmp_path) for word in words.split())]) == 2
    assert cause in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "mine")


def test_a_game_in_which_nobody_grabbed_has_no_clip(tmp_path, capsys):
    path = tmp_path / "empty.jsonl.gz"
    Recorder(path, Setup(1, bot_seats([Level.CUB] * 2))).close()
    assert main(["replay", str(path), "--clip", str(tmp_path / "a.gif")]) == 2
    assert "nobody grabbed" in capsys.readouterr().err


@pytest.mark.slow
def test_a_clip_shrinks_until_it_fits(playback):
    sights = clip.film_frames(Film(playback, 0))[::30]
    whole = clip.as_gif(sights)
    smaller = clip.as_gif(sights, most_bytes=len(whole) - 1)
    assert len(smaller) < len(whole)
    assert Image.open(BytesIO(smaller)).width < Image.open(BytesIO(whole)).width


@pytest.mark.slow
def test_a_saver_that_fails_says_where_and_why(playback, home):
    home.mkdir()
    (home / "clips").write_text("in the way")
    told = []
    saver = ClipSaver(Film(playback, 0), told.append)
    while saver.busy:
        time.sleep(0.02)
    assert not saver.saved
    assert told[0].startswith(f"The clip was not saved. {saver.path}: cannot be written")


def test_every_film_runs_from_the_cards_to_their_flight(playback):
    for number in range(len(playback.contests)):
        film = Film(playback, number)
        sights = clip.film_frames(film)
        assert 2 < film.duration < 12
        assert [sight.now for sight in sights] == sorted(sight.now for sight in sights)
        assert any(isinstance(sight.phase, Playing | Racing) for sight in sights[:40])
        assert any(
            isinstance(s.phase, Gathering) and s.phase.verdict == film.verdict for s in sights
        )


def test_the_best_moments_are_the_closest_the_fastest_and_the_worst_foul(playback):
    best = {merit: film.verdict for merit, film in highlights(playback)}
    wins = [verdict for _start, verdict in playback.contests if verdict.outcome is Outcome.WIN]
    assert list(best) == [Merit.CLOSEST, Merit.FASTEST, Merit.WORST_FOUL]
    assert best[Merit.CLOSEST].margin == min(win.margin for win in wins if win.margin is not None)
    wins.remove(best[Merit.CLOSEST])
    assert best[Merit.FASTEST].entries[0].reaction == min(win.entries[0].reaction for win in wins)
    assert best[Merit.WORST_FOUL].outcome is Outcome.FOUL


def test_a_verdict_that_was_undone_is_no_best_moment(playback):
    setup, calls = playback.transcript
    first = playback.contests[0][1]
    so_far = calls[: calls.index(first) + 1]
    assert len(highlights(Playback(Transcript(setup, so_far)))) == 1
    assert highlights(Playback(Transcript(setup, (*so_far, Undone(first.t + 9))))) == []
