"""The files that a phone may ask for. A request's path is only ever a key into this table."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from jungle_motion.controllers.phones.page_text import texts
from jungle_motion.resources import ASSETS

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PATTERNS = ("phone/*", "animals/*", "fonts/*Black*", "jungle/totem.svg", "pictures/icons.svg")


class File(NamedTuple):
    body: bytes
    content_type: str


def page_files(secure_port: int | None) -> dict[str, File]:
    """The index is under "". The page leaves out swinging if there is no secure port."""
    paths = [path for pattern in _PATTERNS for path in ASSETS.glob(pattern)]
    files = {
        f"/assets/{path.relative_to(ASSETS).as_posix()}": _read(path)
        for path in paths
        if path.suffix in _TYPES
    }
    setup = msgspec.json.encode({"securePort": secure_port, "texts": texts()})
    files["/assets/setup.json"] = File(setup, "application/json")
    files[""] = files.pop("/assets/phone/index.html")
    return files


def _read(path: Path) -> File:
    return File(path.read_bytes(), _TYPES[path.suffix])
