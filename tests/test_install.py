"""The game installed as a stranger would install it, and run from outside the checkout."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import tomllib
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
import zxingcpp
from PIL import Image

from tests.controllers.phones.support import trusting_any_certificate

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
SHIPPED = ("jungle_motion", "assets", "calibration")
IGNORED = ("assets/__pycache__/stale.txt", "calibration/dist/stale.toml")  # planted, to be left out


class Installed(NamedTuple):
    command: Path
    package: Path


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=outside() | variables, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def outside():
    """The environment, without what could lead back to the checkout."""
    ours = ("VIRTUAL_ENV", "PYTHONPATH", "UV_PROJECT", "GIT_DIR", "GIT_INDEX", "GIT_WORK")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree as it is now, with some ignored files lying about."""
    folder = tmp_path_factory.mktemp("source")
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=CHECKOUT)
    for name in listed.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    for name in IGNORED:
        (folder / name).parent.mkdir()
        (folder / name).touch()
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "All", cwd=folder)
    return folder


def with_pip(source, folder):
    run("uv", "build", "--out-dir", folder, cwd=source)  # the wheel, by way of the sdist
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    (wheel,) = folder.glob("*.whl")
    run(folder / "venv/bin/pip", "install", "--no-compile", wheel, cwd=folder)
    return folder / "venv/bin/jungle-motion"


def with_uv_tool(source, folder):
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    run("uv", "tool", "install", f"git+{source.as_uri()}", cwd=folder, **places)
    return folder / "bin/jungle-motion"


@pytest.fixture(scope="module", params=[with_pip, with_uv_tool])
def installed(request, source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    command = request.param(source, folder)
    (package,) = folder.glob("**/lib/*/site-packages/jungle_motion")
    return Installed(command, package)


def test_the_version(installed, tmp_path):
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    assert run(installed.command, "--version", cwd=tmp_path) == f"jungle-motion {version}\n"


def test_a_game_is_played_and_replayed(installed, tmp_path):
    quietly = ("--headless", "--json")
    played = run(installed.command, "demo", "--seed=1", "--record=g.gz", *quietly, cwd=tmp_path)
    assert json.loads(played)["verdicts"]
    assert run(installed.command, "replay", "g.gz", *quietly, cwd=tmp_path) == played


def test_every_file_is_there_and_nothing_ignored(installed, source):
    names = run("git", "ls-files", "-z", *SHIPPED, cwd=source).split("\0")[:-1]
    wanted = {name.removeprefix("jungle_motion/"): (source / name).read_bytes() for name in names}
    found = {
        path.relative_to(installed.package).as_posix(): path.read_bytes()
        for path in installed.package.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert {"assets/fonts/OFL.txt", "calibration/sensors.toml"} <= wanted.keys()
    assert {"assets/voice/LICENSE.txt", "assets/voice/fr/welcome.ogg"} <= wanted.keys()
    assert found.keys() == wanted.keys()
    assert [name for name in wanted if found[name] != wanted[name]] == []


@contextmanager
def lobby(installed, folder):
    """Yields a frame that the game has drawn, and then asks it to close."""

    def frames():
        return sorted(folder.glob("*.bmp"))

    saving = outside() | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}  # into the current folder
    with subprocess.Popen(
        [installed.command], cwd=folder, env=saving, stderr=subprocess.PIPE, text=True
    ) as game:
        try:
            deadline = time.monotonic() + 120
            while len(frames()) < 5 and game.poll() is None and time.monotonic() < deadline:
                time.sleep(0.02)
            assert game.poll() is None, game.communicate()[1]
            with Image.open(frames()[3]) as picture:
                yield picture
            game.send_signal(signal.SIGTERM)
            complaints = game.communicate(timeout=60)[1]
        finally:
            game.kill()
    assert game.returncode == 0, complaints
    assert "Traceback" not in complaints


def test_the_lobby_opens_and_closes_when_asked(installed, tmp_path, home):
    with lobby(installed, tmp_path) as picture:
        assert picture.getcolors(256) is None  # more than that: the jungle, not a blank window
    assert (home / "config" / "settings.toml").is_file()  # saved on the way out


def test_the_lobby_shows_a_code_that_leads_to_the_phone_page(installed, tmp_path, home):
    (home / "config").mkdir(parents=True)
    settings = 'version = 1\nphones = true\nphones_address = "127.0.0.1"\n'
    (home / "config" / "settings.toml").write_text(settings)
    secure = urllib.request.HTTPSHandler(context=trusting_any_certificate())
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), secure)

    def fetch(url):
        with opener.open(url, timeout=60) as response:
            return response.read().decode()

    with lobby(installed, tmp_path) as picture:
        (code,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
        origin, _, token = code.text.rpartition("/")
        assert origin.startswith("http://127.0.0.1:")
        page = fetch(code.text)
        files = {path: fetch(origin + path) for path in re.findall(r'"(/assets/[^"#]+)', page)}
        assert "/assets/phone/main.js" in files
        setup = json.loads(fetch(f"{origin}/assets/setup.json"))
        assert setup["texts"]["fr"]["grab"] == "Attraper"
        assert fetch(f"https://127.0.0.1:{setup['securePort']}/{token}") == page
