"""What every download holds: a Python of its own, with the game installed in it.

Nothing is frozen, so the game finds its files and starts its child processes as it does anywhere.
"""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from downloads import licences, pins
from downloads.targets import FILES, PYTHON, BuildError, Target, run, this_computer

_RUNTIME_FILES = {
    "linux": (f"bin/python{PYTHON}", f"lib/python{PYTHON}", "lib/lib*.so.*"),
    "macos": (f"bin/python{PYTHON}", f"lib/python{PYTHON}", "lib/lib*.dylib"),
    # Windows has a ucrtbase.dll of its own, but Wine's is too old for numpy.
    "windows": (
        "python*.exe",
        "python*.dll",
        "zlib.dll",
        "vcruntime*.dll",
        "ucrtbase.dll",
        "DLLs",
        "Lib",
    ),
}
_UNUSED_MODULES = (
    "config-*", "curses", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "sqlite3",
    "test", "tkinter", "turtle*", "venv",
)  # fmt: skip
# These are tests, or need a library that is left out.
_UNUSED_EXTENSIONS = (
    "_crypt.*", "_curses*", "_sqlite3.*", "_test*", "_tkinter.*", "_uuid.*", "nis.*", "readline.*",
    "*.pdb",
)  # fmt: skip
_UNUSED_IN_WHEELS = (
    "bin", ".lock", "*.dist-info/direct_url.json", "*.dist-info/uv_*.json", "*.dist-info/RECORD",
    "numpy/**/tests", "numpy/_core/include", "numpy/f2py", "**/*.pyi",
    "pygame/docs", "pygame/examples", "pygame/tests",
)  # fmt: skip


def assemble(target: Target, root: Path, work: Path) -> None:
    """Fills `root` with runtime/ and licences/."""
    runtime, windows = root / "runtime", target is Target.WINDOWS
    library = runtime / ("Lib" if windows else f"lib/python{PYTHON}")
    site = library / "site-packages"
    packages = pins.fetch(target.conda_platform, None, work / target.conda_platform)
    for package in packages:
        _copy_runtime(target, package, runtime)
    _remove(runtime, ("lib/libpython*", "**/__pycache__"))
    _remove(library, _UNUSED_MODULES)
    _remove(runtime / "DLLs" if windows else library / "lib-dynload", _UNUSED_EXTENSIONS)
    _install_game(target, site, work)
    licences.gather(root / "licences", packages, site, work)
    _remove(site, _UNUSED_IN_WHEELS)
    _compile(library, root, work)


def write_shell_launcher(path: Path, runtime: str) -> None:
    """`runtime` is the way to that folder from the launcher's own."""
    script = (FILES / "launcher.sh").read_text(encoding="utf-8")
    path.write_text(script.replace("@PYTHON@", f"{runtime}/bin/python{PYTHON}"), encoding="utf-8")
    path.chmod(0o755)


def open_to_all(root: Path) -> None:
    """Whatever the builder's umask, everyone may read, and only the owner may write."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


def _copy_runtime(target: Target, package: Path, runtime: Path) -> None:
    for pattern in _RUNTIME_FILES[target.system]:
        for source in package.glob(pattern):
            copy = runtime / source.relative_to(package)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, copy, symlinks=True, dirs_exist_ok=True)
            else:
                shutil.copy(source, copy, follow_symlinks=False)
    if package.name not in ("ucrt", "vc14_runtime"):
        # Windows looks for an extension's libraries beside it.
        for source in package.glob("Library/bin/*.dll"):
            (runtime / "DLLs").mkdir(parents=True, exist_ok=True)
            shutil.copy(source, runtime / "DLLs")


def _install_game(target: Target, site: Path, work: Path) -> None:
    install: list[str | Path] = ["uv", "pip", "install", "--quiet", "--no-build", "--target", site]
    install += ["--python-version", PYTHON, "--python-platform", target.uv_platform]
    install += ["--link-mode", "copy"]
    run(*install, "--require-hashes", "--requirements", pins.WHEELS)
    run("uv", "build", "--quiet", "--wheel", "--out-dir", work / "wheel")
    try:
        run(*install, "--no-index", *(work / "wheel").glob("*.whl"))
    except subprocess.CalledProcessError:
        raise BuildError("the pins are behind pyproject.toml; run `package.py pin`") from None


def _compile(library: Path, root: Path, work: Path) -> None:
    """An installed game may not write its bytecode, and would compile itself at every start.

    Bytecode is the same on every system, so this computer's pinned Python makes it.
    """
    host, python = this_computer(), work / "compiler"
    packages = work / host.conda_platform
    if not packages.exists():
        pins.fetch(host.conda_platform, None, packages)
    for package in packages.iterdir():
        _copy_runtime(host, package, python)
    program = python / ("python.exe" if host is Target.WINDOWS else f"bin/python{PYTHON}")
    # Installers change files' dates, so the bytecode must not depend on them.
    options = "-q", "--invalidation-mode", "unchecked-hash", "-s", root
    run(program, "-I", "-W", "ignore", "-m", "compileall", *options, library)


def _remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
