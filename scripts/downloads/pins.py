"""The exact files that go into a download, each with its hash. No pin names a server.

Wheels come from whichever index uv is set to use. Python itself comes from conda-forge, whose
builds run from any folder.
"""

import asyncio
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

from downloads.targets import CHECKOUT, GLIBC, MACOS, PYTHON, BuildError, Target

WHEELS = Path(__file__).with_name("pins") / "requirements.txt"
CONDA = WHEELS.with_name("conda.json")
CHANNEL = "conda-forge"

# Python, and those of its libraries that the game uses.
RUNTIME = {
    "python", "bzip2", "libexpat", "libffi", "liblzma", "libzlib", "openssl",
    "ucrt", "vc14_runtime",
}  # fmt: skip
# pygame-ce's and hidapi's wheels hold these libraries without their licences. By how its file's
# name starts, each has a package that does hold the licence.
LICENSED_BY = {
    "SDL2_image": "sdl2_image", "SDL2_mixer": "sdl2_mixer", "SDL2_ttf": "sdl2_ttf", "SDL2": "sdl2",
    "FLAC": "libflac", "asound": "alsa-lib", "blkid": "util-linux", "brotli": "libbrotlicommon",
    "fluidsynth": "fluidsynth", "freetype": "freetype", "harfbuzz": "harfbuzz",
    "jpeg": "libjpeg-turbo", "mount": "util-linux", "mpg123": "mpg123", "ogg": "libogg",
    "opusfile": "opusfile", "opus": "libopus", "pcre2": "pcre2", "png": "libpng",
    "portmidi": "portmidi", "sharpyuv": "libwebp-base", "sndfile": "libsndfile", "tiff": "libtiff",
    "udev": "libudev1", "usb": "libusb", "uuid": "libuuid", "vorbis": "libvorbis",
    "webp": "libwebp-base", "z.": "zlib-ng",
}  # fmt: skip
LICENCES = "licences"  # It is the key of those packages in conda.json, beside the platforms.
_SYSTEMS = {
    "linux": {"__unix": "0", "__linux": "5", "__glibc": GLIBC},
    "macos": {"__unix": "0", "__osx": MACOS},
    "windows": {"__win": "10"},
}


def fetch(group: str, names: Iterable[str] | None, folder: Path) -> list[Path]:
    """Unpacks those pinned packages, or all of the group's, each into a folder of its name."""
    pinned = json.loads(CONDA.read_text(encoding="utf-8"))[group]
    channel, wanted = rattler.Channel(CHANNEL).base_url.rstrip("/"), sorted(names or pinned)

    async def fetch_all() -> None:
        client = rattler.Client()
        for name in wanted:
            file, wanted_hash = pinned[name]["file"], bytes.fromhex(pinned[name]["sha256"])
            try:
                found_hash, _ = await download_and_extract(
                    client, f"{channel}/{file}", folder / name
                )
            except OSError as error:
                raise BuildError(f"{file} did not come from {CHANNEL}: {error}") from error
            if found_hash != wanted_hash:
                raise BuildError(f"{file} does not have the hash that {CONDA.name} pins")

    asyncio.run(fetch_all())
    return [folder / name for name in wanted]


def pin_wheels() -> None:
    export = [
        "uv",
        "export",
        "--quiet",
        "--no-dev",
        "--no-emit-project",
        "--no-header",
        "--no-annotate",
    ]
    pinned = subprocess.run(export, cwd=CHECKOUT, check=True, stdout=subprocess.PIPE).stdout
    WHEELS.write_bytes(b"# Made by `uv run python scripts/package.py pin`.\n" + pinned)


def pin_conda_packages() -> None:
    async def find() -> dict[str, list[rattler.RepoDataRecord]]:
        groups = {target.conda_platform: await _runtime(target) for target in Target}
        names = sorted(set(LICENSED_BY.values()))
        found = await rattler.Gateway().query([CHANNEL], ["linux-64"], names, recursive=False)
        oldest_first = sorted(
            (record for records in found for record in records),
            key=lambda record: (record.version, record.build_number),
        )
        return groups | {LICENCES: oldest_first}

    pinned = {
        group: {
            record.name.normalized: {
                "file": f"{record.subdir}/{record.file_name}",
                "sha256": (record.sha256 or b"").hex(),
            }
            for record in records
        }
        for group, records in asyncio.run(find()).items()
    }
    CONDA.write_text(json.dumps(pinned, indent=1, sort_keys=True) + "\n", encoding="utf-8")


async def _runtime(target: Target) -> list[rattler.RepoDataRecord]:
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in _SYSTEMS[target.system].items()
    ]
    platforms = [rattler.Subdir(name) for name in (target.conda_platform, "noarch")]
    records = await rattler.solve(
        [CHANNEL], [f"python={PYTHON}"], platforms=platforms, virtual_packages=system
    )
    return [record for record in records if record.name.normalized in RUNTIME]
