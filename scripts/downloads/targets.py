"""The computers that there are downloads for, and what every builder needs to know."""

import platform
import shutil
import subprocess
import sys
import tomllib
from enum import Enum
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FILES = Path(__file__).with_name("files")
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
PYTHON = "3.11"  # It is the newest that runs under Wine 8, where the Windows build is tried.
GLIBC, MACOS = "2.28", "12.0"  # These are the oldest that the downloads run on.


class BuildError(Exception):
    """The message gives the cause, then the remedy."""


class Target(Enum):
    LINUX = "linux", "x86_64", "linux-64", "x86_64-manylinux_2_28"
    LINUX_ARM = "linux", "arm64", "linux-aarch64", "aarch64-manylinux_2_28"
    WINDOWS = "windows", "x86_64", "win-64", "x86_64-pc-windows-msvc"
    MAC = "macos", "arm64", "osx-arm64", "aarch64-apple-darwin"
    INTEL_MAC = "macos", "x86_64", "osx-64", "x86_64-apple-darwin"

    def __init__(self, system: str, machine: str, conda_platform: str, uv_platform: str) -> None:
        self.system, self.machine = system, machine
        self.conda_platform, self.uv_platform = conda_platform, uv_platform

    @classmethod
    def of(cls, system: str, machine: str) -> "Target":
        return next(each for each in cls if (each.system, each.machine) == (system, machine))

    @property
    def stem(self) -> str:
        """A download's file name, less its ending."""
        return f"jungle-motion-{VERSION}-{self.system}-{self.machine}"


def this_machine() -> str:
    return "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"


def this_computer() -> Target:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    return Target.of(system, this_machine())


def need(program: str, remedy: str) -> None:
    if not shutil.which(program):
        raise BuildError(f"{program} is missing; {remedy}")


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=CHECKOUT, check=True)
