"""Translated text. The source strings are English; the rest is in assets/translations/."""

from functools import cache

import polib

from jungle_motion.resources import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}

_current = "en"


def set_language(code: str) -> None:
    global _current
    _current = code


def _(text: str) -> str:
    return _catalogue(_current).get(text, text)


def N_(text: str) -> str:
    """Marks a constant for extraction; `_` translates it where it is shown."""
    return text


@cache
def _catalogue(code: str) -> dict[str, str]:
    files = sorted((ASSETS / "translations" / code).glob("*.po"))
    return {
        entry.msgid: entry.msgstr
        for file in files
        for entry in polib.pofile(str(file), encoding="utf-8").translated_entries()
    }
