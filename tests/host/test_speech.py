from jungle_motion.host import takes
from jungle_motion.host.lines import Line
from jungle_motion.host.menu_lines import ROWS, line_for_row
from jungle_motion.host.speech import Speech
from jungle_motion.language import set_language, translations


def spoken(speech):
    """Each line until silence, with when it began."""
    said = {}
    while speech.speaking:
        if speech.utterance:
            said[speech.utterance.line] = speech.utterance.since
        speech.update(speech.now + 0.05)
    return said


def test_lines_follow_one_another():
    speech = Speech()
    speech.say(Line.WELCOME, Line.RULE_FLIP)
    speech.say_next(Line.RULE_GRAB)
    said = spoken(speech)
    assert list(said) == [Line.WELCOME, Line.RULE_FLIP, Line.RULE_GRAB]
    assert said[Line.RULE_FLIP] > takes.take(Line.WELCOME, "en").seconds


def test_an_instruction_cuts_in_and_a_remark_does_not():
    speech = Speech()
    speech.say(Line.WELCOME, Line.RULE_FLIP)
    assert not speech.remark(Line.RECORD)
    speech.say(Line.CARD_IN)
    assert list(spoken(speech)) == [Line.CARD_IN]


def test_a_remark_waits_three_minutes_to_be_made_again():
    speech = Speech()
    assert speech.remark(Line.RECORD)
    speech.update(179)
    assert not speech.remark(Line.RECORD)
    speech.update(180)
    assert speech.remark(Line.RECORD)


def test_the_mouth_moves_with_the_line_and_then_shuts():
    speech, shapes = Speech(), set()
    speech.say(Line.WELCOME)
    while speech.speaking:
        shapes.add(speech.mouth)
        speech.update(speech.now + 0.05)
    assert {0, 1} < shapes
    assert speech.mouth == 0


def test_a_line_that_was_never_rendered_lasts_long_enough_to_read(tmp_path, monkeypatch):
    monkeypatch.setattr(takes, "VOICE", tmp_path)
    monkeypatch.setattr(takes, "takes", takes.takes.__wrapped__)
    speech = Speech()
    speech.say(Line.WELCOME)
    assert list(spoken(speech)) == [Line.WELCOME]
    assert 3 < speech.now < 6


def test_rows_are_known_by_labels_that_the_menus_still_have():
    assert set(ROWS) - set(translations("fr")) == set()
    set_language("fr")
    assert line_for_row("Revanche") is Line.ROW_REMATCH
    assert line_for_row(translations("fr")["Mode: {mode}"][0].format(mode="X")) is Line.ROW_MODE
    assert line_for_row("Revanche de Léa") is None
