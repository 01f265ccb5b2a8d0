"""People's names: any script, and never anything but text."""

import unicodedata
from functools import lru_cache

import regex

LONGEST_NAME = 40  # letters
_SHOWN_WIDTH = 15  # in small Latin letters; this is what fits under a seat
_MOST_MARKS = 16  # code points in one letter; a family emoji with skin tones has 11

# Controls, and what would turn or hide the text around a name. Joiners and emoji tags stay.
_UNFIT = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Cf}\p{Noncharacter_Code_Point}\p{Default_Ignorable_Code_Point}]"
    r"--[\u200c\u200d\ufe0f\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}\p{Extended_Pictographic}]")
# What draws nothing. After a black flag, tags say whose flag it is.
_INVISIBLE = regex.compile(
    r"\U0001f3f4[\U000e0020-\U000e007f]+(*SKIP)(*FAIL)|\p{Default_Ignorable_Code_Point}"
)
# ruff: noqa: RUF001
_PUNCTUATION = str.maketrans("’‘ʼ´`‐‒–—−\u2800", "'''''----- ")
_CYRILLIC_AS_LATIN = str.maketrans("АВЕКМНОРСТУХІЈЅаеорсухіјѕ", "ABEKMHOPCTYXIJSaeopcyxijs")
_GREEK_AS_LATIN = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEZHIKMNOPTYXo")


def letters(text: str) -> list[str]:
    """What a reader takes for one character each: a letter with its accents, or a whole emoji."""
    return list(regex.findall(r"\X", text))


@lru_cache(maxsize=256)
def tidy_name(typed: str) -> str:
    """One line, as it is stored. It is empty if nothing in it would show."""
    text = " ".join(_UNFIT.sub("", " ".join(typed.split())).split())
    kept = letters(unicodedata.normalize("NFC", text))[:LONGEST_NAME]
    name = "".join(letter[:_MOST_MARKS] for letter in kept).strip()
    return name if _VISIBLE.search(name) else ""


@lru_cache(maxsize=256)
def short_name(name: str) -> str:
    """As the screen shows it. A long one loses its middle, since twins differ at the end."""
    parts = letters(tidy_name(name))
    if _width(parts) <= _SHOWN_WIDTH:
        return "".join(parts)
    ending = parts[-3:] if _width(parts[-3:]) < 4 else parts[-1:]
    while _width(parts) + 1 + _width(ending) > _SHOWN_WIDTH:
        parts.pop()
    return f"{''.join(parts).rstrip()}…{''.join(ending).lstrip()}"


def same_name(one: str, other: str) -> bool:
    """Whether they look the same, but for capitals."""
    return any(a == b for a, b in zip(_readings(one), _readings(other), strict=True))


@lru_cache(maxsize=256)
def alphabetical(name: str) -> str:
    """A key for sorting, which puts Élise beside Elsa."""
    return regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", name)).casefold()


@lru_cache(maxsize=1024)
def _readings(name: str) -> tuple[str, str, str]:
    """In small letters: as most languages have them, as Turkish does, and by shape alone."""
    seen = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name).translate(_PUNCTUATION))
    seen = " ".join(seen.split())
    turkish = seen.replace("I", "ı")
    by_shape = unicodedata.normalize("NFD", seen).translate(_CYRILLIC_AS_LATIN | _GREEK_AS_LATIN)
    return _small(seen), _small(turkish), _small(by_shape)


def _small(text: str) -> str:
    """Unicode folds İ to an i with a second dot."""
    return unicodedata.normalize("NFD", text.casefold()).replace("i\u0307", "i")


def _width(parts: list[str]) -> float:
    return sum(2 if _WIDE.search(each) else 1.5 if each.isupper() else 1 for each in parts)
