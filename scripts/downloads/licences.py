"""Gathers the licences of all that a download holds. A part that has none stops the build."""

import shutil
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from downloads import pins
from downloads.targets import BuildError

NOTICES = Path(__file__).with_name("notices")  # for libraries that no pinned package speaks for
ASSETS = Path(__file__).parents[2] / "assets"
_OWN_NOTICES = {"numpy", "pillow"}  # Their licence files cover the libraries in their wheels.
_LICENCE_WORDS = "licen", "copying", "notice", "lgpl", "sbom"
_PREFACE = """\
Jungle Motion is free software, under the GNU General Public License, version 3 or later. Its
source is in runtime/, under site-packages/jungle_motion.

This download also holds the parts below. Each has a folder here with its licence. The Python
packages are their makers' own wheels, and each one's page on the Python Package Index leads to its
source, and to that of the libraries in it. Python and its libraries are conda-forge's builds.
The voice and the music are rendered sound, and their folders credit what they were rendered with.

"""


def gather(folder: Path, runtime_packages: list[Path], site: Path, work: Path) -> None:
    wheels = list(distributions(path=[str(site)]))
    parts = {package.name: _of_conda_package(package) for package in runtime_packages}
    parts |= {f"{wheel.name}-{wheel.version}": _of_wheel(wheel) for wheel in wheels}
    parts |= {name: [ASSETS / name / "LICENSE.txt"] for name in ("music", "voice")}
    libraries = {library for wheel in wheels for library in _libraries_in(wheel)}
    parts |= _of_libraries(libraries, work / pins.LICENCES)
    for name, files in parts.items():
        _save(folder / name, files)
    listing = "".join(f"{name}\n" for name in sorted(parts, key=str.lower))
    (folder / "README.txt").write_text(_PREFACE + listing, encoding="utf-8")


def add_build_tool(folder: Path, name: str) -> None:
    """For a package of this environment, some of which ends up in a download."""
    _save(folder / name, _of_wheel(distribution(name)))
    with (folder / "README.txt").open("a", encoding="utf-8") as listing:
        print(name, file=listing)


def _save(folder: Path, files: list[Path]) -> None:
    if not files:
        raise BuildError(f"{folder.name} has no licence file; find it, and tell {__name__} where")
    folder.mkdir(parents=True)
    for file in files:
        copy = folder / file.name
        while copy.exists():  # A package may hold several files of one name.
            file_folder = file.parents[copy.name.count("~")]
            copy = copy.with_name(f"{file_folder.name}~{copy.name}")
        shutil.copyfile(file, copy)


def _of_conda_package(package: Path) -> list[Path]:
    return sorted(file for file in (package / "info/licenses").rglob("*") if file.is_file())


def _of_wheel(wheel: Distribution) -> list[Path]:
    return [
        Path(file.locate())
        for file in wheel.files or ()
        if any(word in str(file).lower() for word in _LICENCE_WORDS)
        and (file.parts[0].endswith(".dist-info") or file.suffix in ("", ".txt"))
    ]


def _libraries_in(wheel: Distribution) -> Iterator[str]:
    if wheel.name.lower() not in _OWN_NOTICES:
        for file in wheel.files or ():
            if file.suffix in (".dll", ".dylib") or file.parent.name.endswith(".libs"):
                yield file.name.removeprefix("lib")


def _of_libraries(libraries: set[str], work: Path) -> dict[str, list[Path]]:
    parts, packages = {}, set()
    for library in libraries:
        notices = [file for file in NOTICES.iterdir() if library.startswith(file.stem)]
        starts = [start for start in pins.LICENSED_BY if library.startswith(start)]
        if notices:
            parts[notices[0].stem] = notices
        elif starts:
            packages.add(pins.LICENSED_BY[max(starts, key=len)])
        else:
            raise BuildError(f"a wheel holds {library}, whose licence is unknown; see LICENSED_BY")
    fetched = pins.fetch(pins.LICENCES, packages, work) if packages else []
    return parts | {package.name: _of_conda_package(package) for package in fetched}
