"""The files that a phone may ask for. A request's path is only ever a key into this table."""

from base64 import b64encode
from hashlib import sha256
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
_PATTERNS = (
    "phone/*",
    "animals/*",
    "levels/*",
    "fonts/*Black*",
    "jungle/totem.svg",
    "pictures/icons.svg",
)
_POLICY = (
    "default-src 'self'; script-src 'self' 'sha256-{retry}'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class File(NamedTuple):
    body: bytes
    content_type: str


class Page(NamedTuple):
    files: dict[str, File]  # The index is under "".
    policy: str  # its Content-Security-Policy


def load_page(secure_port: int | None) -> Page:
    """The page leaves out swinging if there is no secure port."""
    paths = [path for pattern in _PATTERNS for path in ASSETS.glob(pattern)]
    files = {
        f"/assets/{path.relative_to(ASSETS).as_posix()}": _read(path)
        for path in paths
        if path.suffix in _TYPES
    }
    setup = msgspec.json.encode({"securePort": secure_port, "texts": texts()})
    files["/assets/setup.json"] = File(setup, "application/json")
    # What retries a failed request cannot wait on a request itself, so it goes inside the index.
    retry = files.pop("/assets/phone/retry.js").body.replace(b"\r", b"")
    index = files.pop("/assets/phone/index.html")
    files[""] = index._replace(body=index.body.replace(b"/* retry.js */", retry))
    return Page(files, _POLICY.format(retry=b64encode(sha256(retry).digest()).decode()))


def _read(path: Path) -> File:
    return File(path.read_bytes(), _TYPES[path.suffix])
