"""The totem tells newcomers what the lobby wants of them, once each."""

from jungle_motion.host.lines import Line
from jungle_motion.play.evening import Evening
from jungle_motion.play.party.players import Player
from jungle_motion.ui.app import App
from jungle_motion.ui.lobby.seat_menu import offers_a_bot

_STEPS = {
    Line.WELCOME,
    Line.HOW_TO_JOIN,
    Line.HOW_QUICK,
    Line.HOW_TO_BE_READY,
    Line.HOW_TO_PLAY_ALONE,
}


def newcomers(evening: Evening) -> list[Player]:
    """Those about to play who have neither played nor been shown how."""
    people = (p for p in evening.party.people if not (p.has_played or p.knows_the_rule))
    return [player for player in people if not evening.store.records.of(player.person).games]


def guide(app: App, evening: Evening) -> None:
    """A line that nobody needs any longer is cut short."""
    speech, needed = app.speech, _needed(app, evening)
    if speech.utterance and speech.utterance.line in _STEPS.difference(needed):
        speech.hush()
    if not speech.speaking:
        speech.say_once(*[line for line in needed if line not in speech.said_at][:1])


def _needed(app: App, evening: Evening) -> list[Line]:
    party, questions = evening.party, evening.reception.questions
    if not party.people:
        return [Line.WELCOME, Line.HOW_TO_JOIN]
    needed = []
    for player in newcomers(evening):
        if question := questions.put_to(player.controller):
            needed += [Line.HOW_QUICK] * question.has_pictures
        elif not player.ready:
            needed.append(Line.HOW_TO_BE_READY)
        elif offers_a_bot(app, party, player):
            needed.append(Line.HOW_TO_PLAY_ALONE)
    return needed
