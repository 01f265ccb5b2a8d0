import logging

import pytest

from jungle_motion.storage import folders
from jungle_motion.storage.log import LARGEST_LOG, start_log
from tests.systems import linux_only

log = logging.getLogger("jungle_motion.test")


@pytest.fixture(autouse=True)
def own_root_logger(monkeypatch):
    root = logging.getLogger()
    level = root.level
    monkeypatch.setattr(root, "handlers", [])
    yield
    root.setLevel(level)
    for handler in root.handlers:
        if isinstance(handler, logging.FileHandler):
            handler.close()


def test_each_line_is_logged_once(home):
    start_log()
    path = start_log()
    log.info("Léa joins")
    assert path.is_relative_to(home)
    assert path.read_text(encoding="utf-8").count("INFO jungle_motion.test: Léa joins") == 1


def test_the_log_does_not_grow_without_end():
    path = start_log()
    for _ in range(40):
        log.info("x" * (LARGEST_LOG // 10))
    assert sum(file.stat().st_size for file in path.parent.iterdir()) <= 2 * LARGEST_LOG


@linux_only("/dev/full")
def test_a_full_disk_is_harmless(capsys):
    start_log().symlink_to("/dev/full")
    log.error("unheard")
    start_log()
    assert capsys.readouterr().err == ""


def test_a_folder_that_cannot_be_made_is_harmless(home, capsys):
    home.write_text("in the way")
    start_log()
    log.error("unheard")
    assert capsys.readouterr().err == ""


@linux_only("the XDG folders")
def test_the_usual_folders_are_the_systems(monkeypatch, tmp_path):
    monkeypatch.delenv("JUNGLE_MOTION_HOME")
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    assert folders.config_folder() == tmp_path / "CONFIG" / "jungle-motion"
    assert folders.data_folder() == tmp_path / "DATA" / "jungle-motion"
    assert folders.log_folder() == tmp_path / "STATE" / "jungle-motion" / "log"
