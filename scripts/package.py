"""Builds one system's downloads into a folder. docs/releasing.md says what each build needs."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import linux, macos, pins, windows
from downloads.targets import BuildError, Target, this_machine

BUILDERS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for system in BUILDERS:
        command = commands.add_parser(system, help=f"build the downloads for {system}")
        command.add_argument("folder", type=Path)
        machines = [target.machine for target in Target if target.system == system]
        usual = this_machine() if this_machine() in machines else machines[0]
        command.add_argument("--machine", choices=machines, default=usual)
    command = commands.add_parser("pin", help="pin what pyproject.toml now asks for")
    command.add_argument("--python", action="store_true", help="also move to the newest Python")
    args = parser.parse_args()
    try:
        if args.command == "pin":
            pins.pin_wheels()
            if args.python:
                pins.pin_conda_packages()
        else:
            build(Target.of(args.command, args.machine), args.folder.resolve())
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"package.py: {error}")


def build(target: Target, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        for download in BUILDERS[target.system](target, Path(work), folder):
            print(f"{download} ({download.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
