"""A small run of benchmarks/host.py, and proof that it finds each kind of fault."""

import pytest

from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.host import commentary, remarks, speech
from jungle_motion.host.lines import Line
from jungle_motion.host.takes import take
from jungle_motion.language import LANGUAGES
from jungle_motion.referee.happenings import CardCameUp
from tests.host.audit import audit_evening


def kinds_of_fault(seeds=range(2), players=4):
    return {kind for kind, _where in audit_evening(seeds, players).faults}


@pytest.mark.parametrize(("seeds", "players"), [(range(3), 2), (range(4, 7), 5)])
def test_the_totem_is_truthful_and_discreet(seeds, players):
    audit = audit_evening(seeds, players)
    assert audit.faults == []
    assert len({said.line for said in audit.said}) >= 12


def test_a_false_remark_would_be_found(monkeypatch):
    monkeypatch.setattr(commentary, "on_a_win", lambda _verdicts: [remarks.rare(Line.STREAK_FIVE)])
    assert kinds_of_fault(range(1)) == {"untrue lines"}


def test_a_repeat_would_be_found(monkeypatch):
    monkeypatch.setattr(speech, "NO_REPEAT", 0)
    monkeypatch.setattr(commentary, "on_a_win", lambda _verdicts: [remarks.rare(Line.LIGHTNING)])
    assert "repeats within 3 minutes" in kinds_of_fault(range(1))


def test_a_sound_that_goes_with_a_match_would_be_found(monkeypatch):
    def telltale(watcher, sight):
        return [CardCameUp(sight.now)] * bool(sight.board.may_grab)

    monkeypatch.setattr("jungle_motion.gamekit.watcher.Watcher.new_in", telltale)
    assert kinds_of_fault(range(1)) == {"betrayals"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_challenge_is_explained_before_it_starts(language):
    for name, rules in all_challenges().items():
        word, how, _lost = (Line[name.upper() + end] for end in ("", "_HOW", "_LOST"))
        for line in (word, how):
            assert take(line, language).seconds + speech.BREATH <= rules.lead_in, line
