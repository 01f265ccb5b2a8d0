from collections import Counter
from pathlib import Path
from string import Formatter

import polib
import pytest
from babel.messages.extract import extract_from_dir

import jungle_motion
from jungle_motion.language import LANGUAGES, _, ngettext, set_language
from jungle_motion.resources import ASSETS

KEYWORDS = {"_": None, "N_": None, "Phrase": None, "ngettext": (1, 2)}
OTHER_LANGUAGES = sorted(set(LANGUAGES) - {"en"})


@pytest.fixture(scope="module")
def source_strings():
    found = extract_from_dir(Path(jungle_motion.__file__).parent, keywords=KEYWORDS)
    return {m if isinstance(m, str) else m[0] for _file, _line, m, *_rest in found}


def entries(language):
    files = sorted((ASSETS / "translations" / language).glob("*.po"))
    return [entry for file in files for entry in polib.pofile(str(file))]


def fields(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_every_string_is_translated_once_and_none_is_left_over(language, source_strings):
    translated = Counter(entry.msgid for entry in entries(language) if entry.translated())
    assert sorted(source_strings - set(translated)) == []
    assert sorted(set(translated) - source_strings) == []
    assert [text for text, count in translated.items() if count > 1] == []


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_translation_has_the_same_fields(language):
    for entry in entries(language):
        for form in entry.msgstr_plural.values() or [entry.msgstr]:
            assert fields(form) == fields(entry.msgid), entry.msgid


@pytest.mark.parametrize(("language", "singular_for"), [("en", [1]), ("fr", [0, 1])])
def test_each_language_has_its_own_plurals(language, singular_for):
    entry = next(entry for entry in entries("fr") if entry.msgid_plural)
    singular = entry.msgid if language == "en" else entry.msgstr_plural[0]
    set_language(language)
    forms = {count: ngettext(entry.msgid, entry.msgid_plural, count) for count in range(3)}
    assert [n for n in forms if forms[n] == singular.replace("{count}", str(n))] == singular_for


def test_the_language_can_change_at_any_time():
    set_language("fr")
    assert _("Rematch") == "Revanche"
    set_language("en")
    assert _("Rematch") == "Rematch"
