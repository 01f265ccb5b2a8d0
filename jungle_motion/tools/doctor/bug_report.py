"""The file that `doctor --report` saves: all that a bug report needs, but no name or address."""

import json
import platform
import re
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.storage.folders import config_folder, data_folder
from jungle_motion.storage.layout import Reading
from jungle_motion.storage.nameless import HIDDEN, nameless_log, nameless_message
from jungle_motion.storage.settings import LAYOUT
from jungle_motion.storage.values import spell
from jungle_motion.textfiles import disk_fault, read_text, unwritable
from jungle_motion.tools.doctor.findings import Findings, in_words

PACKAGES = ("jungle-motion", "pygame-ce", "hidapi")
LOG_LINES = 2000

_PAIR = "[0-9a-f]{2}"
_GROUP = "[0-9a-f]{1,4}"
_URL = r"\b(?:https?|wss?)://[^\s\"']+"
_BLUETOOTH = rf"(?<![0-9a-z])(?:{_PAIR}(?::{_PAIR}){{5}}|{_PAIR}(?:-{_PAIR}){{5}}|(?:{_PAIR}){{6}})"
_BLUETOOTH += rf"(?![0-9a-f]|:{_PAIR})"
_IPV4 = r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)"
_GROUPS = rf"{_GROUP}(?::{_GROUP})*"
_IPV6 = rf"(?<![\w:])(?:{_GROUP}(?::{_GROUP}){{7}}|{_GROUPS}::(?:{_GROUPS})?)(?!\w)"


def save_report(path: Path, findings: Findings, log_file: Path) -> None:
    older_log = log_file.with_name(f"{log_file.name}.1")
    log_lines = (_log(older_log) + _log(log_file)).splitlines()
    advice = findings["advice"]
    if advice and "{pad}" in (template := nameless_message(advice)):
        findings = findings | {"advice": template}
    system = [platform.platform(), f"Python {platform.python_version()}", *map(_version, PACKAGES)]
    sections = {
        "System": "\n".join(system),
        "Doctor": "\n".join(in_words(findings)),
        "Doctor, as JSON": json.dumps(findings, indent=1),
        "Settings": "\n".join(_settings()),
        "Log": "\n".join(log_lines[-LOG_LINES:]),
    }
    text = "".join(f"== {title} ==\n{body.strip()}\n\n" for title, body in sections.items())
    try:
        path.write_text(masked(text), encoding="utf-8")
    except OSError as error:
        raise unwritable(path, error) from error


def masked(text: str) -> str:
    """Each address gets a number, so that one device can still be followed through the log."""

    def numbering(label: str) -> Callable[[re.Match[str]], str]:
        seen: dict[str, int] = {}

        def mask(found: re.Match[str]) -> str:
            address = re.sub("[:-]", "", found[0].lower())
            return f"<{label} {seen.setdefault(address, len(seen) + 1)}>"

        return mask

    # A link to the phone page holds the code that lets a phone join, so all of it is masked.
    for label, pattern in (("url", _URL), ("ip", f"{_IPV6}|{_IPV4}"), ("device", _BLUETOOTH)):
        text = re.sub(pattern, numbering(label), text, flags=re.IGNORECASE)
    # Folders are named after their owners. JSON doubles each backslash in a path.
    for folder, label in ((data_folder(), "<data>"), (Path.home(), "~")):
        for spelling in (str(folder), json.dumps(str(folder))[1:-1]) if folder.name else ():
            text = re.sub(rf"{re.escape(spelling)}(?!\w)", label, text)
    return text


def _settings() -> Iterator[str]:
    """The values as the game reads them. The file's comments and other keys may hold names."""
    path = config_folder() / LAYOUT.file_name
    if not path.is_file():
        return
    try:
        reading = LAYOUT.read(read_text(path), path)
    except UserError as error:
        yield nameless_message(str(error))
        reading = LAYOUT.salvage(path) or Reading()
    for (_table, name), value in reading.values.items():
        is_a_host_name = name == "phones_address" and re.search("[g-z]", value, re.IGNORECASE)
        yield f"{name} = {HIDDEN if is_a_host_name else json.dumps(spell(value))}"
    yield from (nameless_message(str(fault)) for fault in reading.faults + reading.doubts)


def _log(file: Path) -> str:
    try:
        return nameless_log(file.read_text(encoding="utf-8", errors="replace"))
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"{file.name} cannot be read: {disk_fault(error)}\n"


def _version(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return f"{package} is not installed"
