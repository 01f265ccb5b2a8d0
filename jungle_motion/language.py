"""Translated text. The source strings are English; the rest is in assets/translations/."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import polib

from jungle_motion.resources import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}

_current = "en"


def set_language(code: str) -> None:
    global _current
    _current = code


def current_language() -> str:
    return _current


def _(text: str) -> str:
    return translate(text, _current)


def translate(text: str, code: str) -> str:
    return _catalogue(code).forms.get(text, (text,))[0]


def translations(code: str) -> dict[str, tuple[str, ...]]:
    """Each source string, with its forms in this language."""
    return _catalogue(code).forms


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form that suits `count` in the current language, with `{count}` filled in."""
    forms, form_for = _catalogue(_current)
    text = forms[singular][form_for(count)] if singular in forms else (singular, plural)[count != 1]
    return text.replace("{count}", str(count))


def N_(text: str) -> str:
    """Marks a constant for extraction; `_` translates it where it is shown."""
    return text


@dataclass(frozen=True, init=False)
class Phrase:
    """Words that are translated only when shown, since each phone has a language of its own."""

    text: str
    values: tuple[tuple[str, "Words"], ...]

    def __init__(self, text: str, **values: "Words") -> None:
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "values", tuple(values.items()))

    def __str__(self) -> str:
        return said(self, _current)


# A plain string, such as a name, is the same in every language. A tuple is a list of them.
Words = str | Phrase | tuple["Words", ...]


def said(words: Words, code: str) -> str:
    if isinstance(words, str):
        return words
    if isinstance(words, tuple):
        return ", ".join(said(each, code) for each in words)
    values = {field: said(value, code) for field, value in words.values}
    text = translate(words.text, code).format(**values)
    # Only the animals are in small letters, and they stand for a name.
    return text.capitalize() if words.text[:1].islower() else text


class _Catalogue(NamedTuple):
    forms: dict[str, tuple[str, ...]]
    form_for: Callable[[int], int]


@cache
def _catalogue(code: str) -> _Catalogue:
    """Any one of a language's files may hold its `Plural-Forms`."""
    paths = sorted((ASSETS / "translations" / code).glob("*.po"))
    files = [polib.pofile(str(path), encoding="utf-8") for path in paths]
    forms = {
        entry.msgid: tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for file in files
        for entry in file.translated_entries()
    }
    headers = " ".join(file.metadata.get("Plural-Forms", "") for file in files)
    rule = re.search(r"plural=([^;]+)", headers)
    return _Catalogue(forms, gettext.c2py(rule[1] if rule else "n != 1"))
