"""What an install from source, or a build, takes from a package index."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

CHECKOUT = Path(__file__).parents[1]
PINS = CHECKOUT / "scripts" / "downloads" / "pins"
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
NEEDS = [Requirement(text) for text in PROJECT["dependencies"]]
PLATFORMS = (
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)


def uv(*words):
    done = subprocess.run(["uv", *words], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def pinned_wheels():
    entries = (PINS / "requirements.txt").read_text().replace("\\\n", "").splitlines()[1:]
    return [(Requirement(entry.split("--hash")[0]), entry.count("--hash=")) for entry in entries]


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_dependency_has_a_wheel(platform, python, tmp_path):
    """These are the versions that `uv run` takes. Allowed to, uv would fall back on older ones."""
    locked = tmp_path / "requirements.txt"
    uv("export", "--no-dev", "--no-emit-project", "--output-file", locked)
    computer = "--python-platform", platform, "--python-version", python
    plan = uv(
        "pip", "install", "--dry-run", "--no-build", "--target", tmp_path, *computer, "-r", locked
    )
    assert "+ cryptography==" in plan


@pytest.mark.slow
def test_the_readme_s_play_command_installs_no_test_tools():
    (options,) = re.findall(
        r"uv run (.*)jungle-motion +# play", (CHECKOUT / "README.md").read_text()
    )
    installed = uv("export", "--no-hashes", *options.split())
    assert "pygame-ce==" in installed
    assert not re.search("(?m)^(pytest|playwright|mypy|ruff)==", installed)


def test_a_pygame_with_sdl_3_is_not_taken():
    (pygame,) = (need for need in NEEDS if need.name == "pygame-ce")
    assert "3.0.0" not in pygame.specifier


def test_the_pins_hold_all_that_the_game_needs():
    versions = [(pin.name, next(iter(pin.specifier)).version) for pin, _hashes in pinned_wheels()]
    for need in NEEDS:
        assert any(name == need.name and version in need.specifier for name, version in versions), (
            f"{need} is not pinned; run `uv run python scripts/package.py pin`"
        )


def test_every_pin_has_a_hash_and_none_names_a_server():
    assert all(hashes for _pin, hashes in pinned_wheels())
    for group in json.loads((PINS / "conda.json").read_text()).values():
        assert all(len(package["sha256"]) == 64 for package in group.values())
    assert not any("://" in file.read_text() for file in PINS.iterdir())
