"""The rendered lines. Each language's folder has a sound for each line, and a list of them."""

import logging
from functools import cache
from pathlib import Path

import msgspec

from jungle_motion.host.lines import Line
from jungle_motion.language import translate
from jungle_motion.resources import ASSETS

log = logging.getLogger(__name__)

VOICE = ASSETS / "voice"
MOUTH_RATE = 15  # shapes a second
_LETTERS_A_SECOND = 14
_CHATTER = "5830762"


class Take(msgspec.Struct, frozen=True):
    text: str
    seconds: float
    mouth: str  # how wide it is open, from 0 to 9, at MOUTH_RATE
    heard: str = ""  # by a speech recogniser

    def mouth_at(self, seconds: float) -> float:
        """From 0, which is shut, to 1."""
        place = int(seconds * MOUTH_RATE)
        return int(self.mouth[place]) / 9 if 0 <= place < len(self.mouth) else 0.0


def sound_path(line: Line, language: str) -> Path:
    return VOICE / language / f"{line.id}.ogg"


def list_path(language: str) -> Path:
    return VOICE / language / "takes.json"


@cache
def takes(language: str) -> dict[str, Take]:
    """By the line's id."""
    try:
        return msgspec.json.decode(list_path(language).read_bytes(), type=dict[str, Take])
    except (OSError, msgspec.DecodeError) as error:
        log.warning("The list of the totem's lines cannot be read: %s", error)
        return {}


def take(line: Line, language: str) -> Take:
    """A line that was never rendered lasts as long as it would take to say."""
    if rendered := takes(language).get(line.id):
        return rendered
    text = translate(line.value, language)
    seconds = len(text) / _LETTERS_A_SECOND
    return Take(text, seconds, (_CHATTER * len(text))[: int(seconds * MOUTH_RATE)])
