"""Takes removed people out of the damaged files that were set aside. The rest stays as it is."""

import re
from collections.abc import Container

from jungle_motion.storage import disk
from jungle_motion.storage.folders import config_folder, data_folder
from jungle_motion.textfiles import wide_encoding

# These files are damaged, so no parser would read them. Each pattern is one person's part.
_TABLE = re.compile(
    r"""(?:^|(?<=\r))[ \t]*(?:\[+[ \t"']*|(?=[\w-]+\]))(?P<key>[^\]\r\n."']*)"""
    r"(?s:.*?)(?=[\r\n][ \t]*(?:\[|[\w-]+\])|\Z)",
    re.MULTILINE,
)
_RECORD = re.compile(r'"person"\s*:\s*"(?P<key>[^"]*)"[^\r\n]*')
_ENTRANT = re.compile(r'"name"\s*:[^\r\n]*?\s*"person"\s*:\s*"(?P<key>[^"]*)"')


def erase_people(keys: Container[str]) -> None:
    """Raises OSError."""
    for folder, files, part in (
        (config_folder(), "profiles.damaged-*.toml", _TABLE),
        (data_folder(), "records*.damaged-*.jsonl", _RECORD),
        (data_folder(), "cup.damaged-*.json", _ENTRANT),
    ):
        for path in filter(lambda path: path.is_file(), folder.glob(files)):
            data = path.read_bytes()
            if encoding := wide_encoding(data):
                data = data.decode(encoding, "replace").encode()
            text = data.decode(errors="surrogateescape")
            rest = part.sub(lambda found: "" if found["key"].strip() in keys else found[0], text)
            if rest != text:
                disk.replace(path, rest.encode(errors="surrogateescape"))
