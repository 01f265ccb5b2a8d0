"""A game without cards, defined in one file outside the package, needs no other change."""

import pytest

from jungle_motion.events import now
from jungle_motion.gamekit.kind import all_games
from jungle_motion.levels import Level
from jungle_motion.play.modes import all_modes
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee.calls import Move
from jungle_motion.tools.rejudging import rejudge
from jungle_motion.ui.replays.viewer import Viewer
from tests.coconut_clap import GAME, MODE, Clap
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.support import assert_legible


@pytest.fixture(autouse=True)
def clap(monkeypatch):
    monkeypatch.setitem(all_games(), GAME.name, GAME)
    monkeypatch.setitem(all_modes(), MODE.name, MODE)


def is_clapping(sofa):
    return isinstance(sofa.scene.sight.phase, Clap)


@needs_libcwiid
def test_a_new_game_is_played_drawn_paused_recorded_and_replayed():
    with couch(running=True, mode="clap") as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.sit("z")
        sofa.party.add_bot(Level.CUB)
        sofa.choose("Play")
        match = sofa.evening.match
        sofa.live_until(lambda: is_clapping(sofa))
        assert "Clap on three! swing, or press X!" in sofa.screen
        assert_legible(sofa.loop.canvas)

        third_second = match.sight.phase.starts + 3
        sofa.live_until(lambda: match.now > third_second - 2)
        sofa.keys("x")
        remote.hand.swing(now() + third_second - match.now)
        sofa.live_until(lambda: sofa.verdicts)
        moves = [call for call in match.game.transcript.calls if isinstance(call, Move)]
        assert {move.hand for move in moves} >= {0, 1}
        ranks = [hand for rank in sofa.verdicts[0].ranking for hand in rank]
        assert ranks.index(0) < ranks.index(1)

        remote.go_silent()
        sofa.live_until(lambda: sofa.scene.pause and match.sight.halted)
        assert "A controller is lost" in sofa.screen
        sofa.tick(1)
        sofa.choose("Let a bot stand in")
        sofa.choose("Play on")
        sofa.until(lambda: sofa.scene_name == "Results", step=0.1)
        verdicts = match.ledger.verdicts
        assert [verdict.challenge for verdict in verdicts] == ["clap"] * 3
        assert verdicts[-1].stand_ins == (0,)

        (recording,) = sofa.evening.dealer.library.games()
        referee, difference = rejudge(recording)
        assert (referee.ledger.verdicts, difference) == (verdicts, None)
        sofa.app.open(Viewer(sofa.app, sofa.party, Playback(recording)))
        sofa.until(lambda: is_clapping(sofa) and sofa.scene.sight.phase.moves_of(0))
        assert "Clap on three!" in sofa.screen
