"""The Linux downloads, with no Python on the path. .ci/check-downloads builds and installs them."""

import json
import os
import pickle
import re
import shutil
import signal
import subprocess
import tarfile
from pathlib import Path

import pytest
from PIL import Image

from jungle_motion.events import Button
from jungle_motion.play.replays.highlights import Film
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.recording.reader import Recording
from jungle_motion.ui.replays.clip_saver import ClipSaver
from tests import test_install
from tests.test_install import CHECKOUT, Installed
from tests.ui.test_window import BOTTOM_LEFT_KEY, desktop  # noqa: F401
from tests.waiting import wait_for

FOLDER = os.environ.get("JUNGLE_MOTION_DOWNLOADS", "")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not FOLDER, reason="run .ci/check-downloads, which installs the .deb"),
]
COMMAND, GAME = Path("/usr/bin/jungle-motion"), Path("/usr/lib/jungle-motion")
NO_PYTHON = {"PATH": "/nonexistent"}
RECORDING = CHECKOUT / "tests" / "recordings" / "four-bots.jsonl.gz"


def run(*command, **variables):
    return test_install.run(*command, cwd="/", **variables)


def installed_python(code, *words):
    (python,) = GAME.glob("runtime/bin/python*")
    return run(python, "-I", "-B", "-c", code, *words, **NO_PYTHON)


@pytest.fixture
def deb():
    (path,) = Path(FOLDER).glob("*.deb")
    return path


def test_the_deb_is_at_most_120_mb_and_brings_libcwiid(deb):
    assert deb.stat().st_size <= 120e6
    assert "libcwiid1" in run("dpkg-deb", "--field", deb, "Depends")


def test_the_menu_entry_is_valid_and_has_its_icon():
    run("desktop-file-validate", "/usr/share/applications/jungle-motion.desktop")
    with Image.open("/usr/share/icons/hicolor/256x256/apps/jungle-motion.png") as icon:
        assert icon.size == (256, 256) and icon.getbbox()


def test_every_udev_rule_in_the_manual_is_installed():
    manual = "".join(page.read_text() for page in (CHECKOUT / "docs").glob("*.md"))
    rules = set(re.findall(r'(?m)^.*TAG\+="uaccess"$', manual))
    installed = Path("/usr/lib/udev/rules.d/70-jungle-motion.rules").read_text().splitlines()
    assert rules and rules <= set(installed)


def test_python_and_every_package_and_font_has_its_licence():
    packages = [path.stem for path in GAME.glob("runtime/lib/*/site-packages/*.dist-info")]
    licensed = {
        folder.name.replace("-", "_").lower(): "".join(
            file.read_text() for file in folder.iterdir()
        )
        for folder in (GAME / "licences").iterdir()
        if folder.is_dir()
    }
    assert len(packages) > 10
    for name in ("python", "openssl", "sdl2", "libusb", *packages):
        assert len(licensed[name.replace("-", "_").lower()]) > 500, name
    (ours,) = (text for name, text in licensed.items() if name.startswith("jungle_motion"))
    assert all(words in ours for words in ("GNU GENERAL PUBLIC LICENSE", "Nunito", "Noto Sans"))


def test_every_module_of_the_game_can_be_imported():
    installed_python(
        "import contextlib, importlib, pkgutil, jungle_motion as game\n"
        "for _, name, _ in pkgutil.walk_packages(game.__path__, 'jungle_motion.'):\n"
        "    with contextlib.suppress(AssertionError):  # Windows' modules refuse other systems.\n"
        "        if not name.endswith('__main__'): importlib.import_module(name)"
    )


def test_the_download_finds_libcwiid_and_tries_it_in_a_child_process(home):
    environment = os.environ | NO_PYTHON
    doctor = subprocess.run([COMMAND, "doctor", "--json"], env=environment, capture_output=True)
    assert json.loads(doctor.stdout)["libcwiid"] is True
    assert "in a child process: status 0" in (home / "log" / "jungle-motion.log").read_text()


def test_a_whole_game_is_played_by_keys(desktop, home):  # noqa: F811
    (home / "config").mkdir(parents=True)
    settings = "version = 1\nshort_game = true\npace_ms = 500\n"
    (home / "config" / "settings.toml").write_text(settings)
    game = desktop.launch([COMMAND], **NO_PYTHON)
    desktop.start_a_game(bots=1)
    desktop.flip_until(lambda: Library().games()[-1].has_end_mark(), patience=1200)
    presses = [each for each in Library().games()[-1].records() if isinstance(each, Button)]
    assert any(press.controller == "keys-1" for press in presses)
    game.send_signal(signal.SIGTERM)
    assert game.wait(30) == 0


def test_the_download_serves_a_phone(tmp_path, home, monkeypatch):
    monkeypatch.setenv("PATH", NO_PYTHON["PATH"])
    test_install.test_the_lobby_shows_a_code_that_leads_to_the_phone_page(
        Installed(COMMAND, GAME), tmp_path, home
    )


def test_the_game_s_own_child_process_saves_a_clip(home):
    job = pickle.dumps((ClipSaver, Film, Playback, Recording)).hex()
    said = installed_python(
        "import pathlib, pickle, sys, time\n"
        "ClipSaver, Film, Playback, Recording = pickle.loads(bytes.fromhex(sys.argv[1]))\n"
        "saver = ClipSaver(Film(Playback(Recording(pathlib.Path(sys.argv[2]))), 0), print)\n"
        "while saver.busy: time.sleep(0.1)",
        job,
        RECORDING,
    )
    assert "The clip is saved" in said
    with Image.open(next((home / "clips").iterdir())) as gif:
        assert gif.n_frames > 40


def test_the_archive_plays_from_any_folder_whatever_python_is_set_up(tmp_path):
    (path,) = Path(FOLDER).glob("*.tar.gz")
    with tarfile.open(path) as archive:
        archive.extractall(tmp_path / "my jeux é", filter="data")
    (command,) = tmp_path.glob("*/*/jungle-motion")
    words = "demo", "--seed=1", "--headless", "--json"
    played = run(command, *words, PYTHONHOME="/nonexistent", **NO_PYTHON)
    assert json.loads(played)["verdicts"]
    assert played == run(COMMAND, *words)


def test_purging_it_leaves_the_player_s_files_and_nothing_of_its_own(deb, tmp_path, desktop):  # noqa: F811
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    for name in [name for name in desktop.env if name.startswith(("XDG_", "JUNGLE_MOTION"))]:
        del desktop.env[name]
    game = desktop.launch([COMMAND], HOME=str(tmp_path))
    desktop.keys(BOTTOM_LEFT_KEY, "Right", "Return", BOTTOM_LEFT_KEY)
    wait_for(lambda: list(tmp_path.glob(".local/share/jungle-motion/recordings/*")))
    game.send_signal(signal.SIGTERM)
    game.wait(30)
    before = files()
    assert tmp_path / ".config/jungle-motion/settings.toml" in before
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    run(*as_root, "dpkg", "--purge", "jungle-motion")
    try:
        assert files() == before
        assert not GAME.exists() and not shutil.which("jungle-motion", path="/usr/bin")
    finally:
        run(*as_root, "dpkg", "--install", deb)
