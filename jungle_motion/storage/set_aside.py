"""Takes removed people out of damaged files, such as those set aside. The rest stays as it is."""

import re
from collections.abc import Container
from pathlib import Path

from jungle_motion.storage import disk
from jungle_motion.storage.folders import config_folder, data_folder
from jungle_motion.textfiles import decode

# These files are damaged, so no parser would read them. Each pattern is one person's part.
_TABLE = re.compile(
    r"""^[ \t]*(?:\[+[ \t"']*|(?=[\w-]+\]))(?P<key>[^\]\n."']*)"""
    r"(?s:.*?)(?=\n[ \t]*(?:\[|[\w-]+\])|\Z)",
    re.MULTILINE,
)
_RECORD = re.compile(r'"person"\s*:\s*"(?P<key>[^"]*)"[^\n]*')
_ENTRANT = re.compile(r'"name"\s*:[^\n]*?\s*"person"\s*:\s*"(?P<key>[^"]*)"')


def erase_people(keys: Container[str]) -> None:
    """Raises OSError."""
    for folder, files, part in (
        (config_folder(), "profiles.damaged-*.toml", _TABLE),
        (data_folder(), "records*.damaged-*.jsonl", _RECORD),
        (data_folder(), "cup.damaged-*.json", _ENTRANT),
    ):
        for path in filter(lambda path: path.is_file(), folder.glob(files)):
            text = decode(path.read_bytes(), "backslashreplace")  # This loses no byte.
            erase(keys, path, text, part)


def erase(keys: Container[str], path: Path, text: str, part: re.Pattern[str] = _TABLE) -> None:
    """`text` is that of the file, which is written only if it holds one of these people."""
    rest = part.sub(lambda found: "" if found["key"].strip() in keys else found[0], text)
    if rest != text:
        disk.replace(path, rest.encode())
