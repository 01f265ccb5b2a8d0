"""The log and the game's messages, with nobody's name in them.

Nothing lists every name that an old log may hold. So this keeps what is known to be the game's
own words, and hides the rest.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter

from jungle_motion.language import LANGUAGES, translations

HIDDEN = "<hidden>"
_LONGEST_MESSAGE = 1000

_ENTRY = re.compile(r"(\d{4}-\d\d-\d\d [\d:,]+ [A-Z]+ ([\w.]+): )(.*)")
# These log what the hardware and the program do, and are never given a player's name.
_TECHNICAL = re.compile(
    r"aiohttp\.|asyncio$|jungle_motion\.(controllers\.(?!phones\.(?!routes))"
    r"|recording\.|threads|tools\.doctor\.|ui\.(launch|replays\.clip_saver|sound\.device))"
)
# People name their controllers after themselves.
_CONTROLLERS_NAME = re.compile(
    r"(?<=^Found ).*?(?=: Facts\(|$)"
    r"|(?<=: asking its name: )(?!no answer$).*"
)

_FRAME = re.compile(r'  File ".*?((?:[^/\\]*[/\\])?[^/\\]*)(", line \d+,? in \S+)')
_BETWEEN_FRAMES = re.compile(
    r"|Traceback \(most recent call last\):|\s+[~^]+|The above exception .*:|During handling .*:"
    r"|(Fatal Python error|Windows fatal exception): [\w ]+|[\w ]+ \(most recent call first\):"
)
_RAISED = re.compile(r"([\w.]*(?:Error|Exception|error))(: .*)?")
_PYTHONS_OWN_WORDS = re.compile(
    r"(Attribute|Import|Index|ModuleNotFound|Name|Recursion|Type|UnboundLocal|ZeroDivision)Error"
)
_ERRNO = re.compile(r": \[(Errno|WinError) \d+\] [^:]*")

_NUMBERS = ("line", "port", "usual", "known", "size")  # the fields of a message that count
_OUR_FILE = re.compile(
    r"(settings|profiles|records|records-copy|cup|[\d_-]+)\.(toml|jsonl?|jsonl\.gz|gif)"
)


def nameless_log(text: str) -> str:
    return "\n".join(_lines(text.split("\n")))


def _lines(lines: list[str]) -> Iterator[str]:
    after_frame = False
    for line in lines:
        frame = _FRAME.fullmatch(line)
        if entry := _ENTRY.fullmatch(line):
            start, logger, message = entry.groups()
            if _TECHNICAL.match(logger):
                yield start + _CONTROLLERS_NAME.sub(HIDDEN, message)
            else:
                yield start + nameless_message(message)
        elif frame:
            yield f'  File "{frame[1]}{frame[2]}'
        elif _BETWEEN_FRAMES.fullmatch(line) or (after_frame and line.startswith("    ")):
            yield line
        elif raised := _RAISED.fullmatch(line):
            yield line if _PYTHONS_OWN_WORDS.fullmatch(raised[1]) else _kind_of_error(raised)
        else:
            yield HIDDEN
        after_frame = bool(frame)


def _kind_of_error(raised: re.Match[str]) -> str:
    errno = _ERRNO.match(raised[2] or "")
    return raised[1] + (errno[0] if errno else "")


@lru_cache(maxsize=1024)
def nameless_message(message: str) -> str:
    """The English template of a message in any language. Only harmless fields are filled in."""
    if len(message) <= _LONGEST_MESSAGE:
        for pattern, template in _templates():
            if found := pattern.fullmatch(message):
                return _filled(template, found.groupdict())
    return HIDDEN


def _filled(template: str, values: dict[str, str]) -> str:
    def fill(field: re.Match[str]) -> str:
        name, value = field[1], values.get(field[1], "")
        if name in ("fault", "cause") and value != field[0]:
            return nameless_message(value)
        if name == "file" and _OUR_FILE.fullmatch(file := re.split(r"[/\\]", value)[-1]):
            return file
        return value if name in _NUMBERS and value.isdecimal() else field[0]

    return re.sub(r"\{(\w+)[^}]*\}", fill, template)


@cache
def _templates() -> list[tuple[re.Pattern[str], str]]:
    """Those that wrap a fault come first, and then those with the most words of their own."""
    wordings = {
        wording: template
        for code in LANGUAGES
        for template, forms in translations(code).items()
        for wording in (template, *forms)
    }

    def rank(wording: str) -> tuple[bool, bool, int]:
        own_words = re.sub(r"\{.*?\}", "", wording)
        return "{fault}" in wording, wording.startswith("{file}"), len(own_words)

    return [(_pattern(each), wordings[each]) for each in sorted(wordings, key=rank, reverse=True)]


def _pattern(wording: str) -> re.Pattern[str]:
    pattern = ""
    for words, field, *_format in Formatter().parse(wording):
        # After a fault that ends in a question mark, a full stop is left out.
        pattern += re.sub(r"^\\\.", r"(?:\\.|(?<=\\?))", re.escape(words))
        if field:
            is_new = field.isidentifier() and f"<{field}>" not in pattern
            value = r".*?(?:\.\w+|\{file\})" if field == "file" else ".*?"
            pattern += f"(?P<{field}>{value})" if is_new else value
    return re.compile(pattern)
