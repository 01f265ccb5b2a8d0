"""The file that `doctor --report` saves: all that a bug report needs, with addresses masked."""

import json
import platform
import re
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from jungle_motion.controllers.findings import Findings, in_words
from jungle_motion.errors import UserError
from jungle_motion.storage.folders import config_folder
from jungle_motion.textfiles import disk_fault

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
    log_lines = (_text(older_log) + _text(log_file)).splitlines()
    system = [platform.platform(), f"Python {platform.python_version()}", *map(_version, PACKAGES)]
    sections = {
        "System": "\n".join(system),
        "Doctor": "\n".join(in_words(findings)),
        "Doctor, as JSON": json.dumps(findings, indent=1),
        "Settings": _text(config_folder() / "settings.toml"),
        "Log": "\n".join(log_lines[-LOG_LINES:]),
    }
    text = "".join(f"== {title} ==\n{body.strip()}\n\n" for title, body in sections.items())
    try:
        path.write_text(masked(text), encoding="utf-8")
    except OSError as error:
        raise UserError(
            f"cannot write {path}: {disk_fault(error)}; choose another place"
        ) from error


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
    home = Path.home()
    if home.name:  # The home folder is named after its owner. JSON doubles each backslash in it.
        for spelling in (str(home), json.dumps(str(home))[1:-1]):
            text = re.sub(rf"{re.escape(spelling)}(?!\w)", "~", text)
    return text


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"{file} cannot be read: {disk_fault(error)}\n"


def _version(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return f"{package} is not installed"
