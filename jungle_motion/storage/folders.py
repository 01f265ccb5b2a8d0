"""Where a player's own files live. None of these folders need exist yet."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_USUAL = PlatformDirs("jungle-motion", appauthor=False)


def config_folder() -> Path:
    return _moved("config") or _USUAL.user_config_path


def data_folder() -> Path:
    return _moved("data") or _USUAL.user_data_path


def log_folder() -> Path:
    return _moved("log") or _USUAL.user_log_path


def clip_folder() -> Path:
    return _moved("clips") or _USUAL.user_pictures_path / "Jungle Motion"


def report_folder() -> Path:
    return _moved("reports") or _USUAL.user_documents_path / "Jungle Motion"


def _moved(name: str) -> Path | None:
    home = os.environ.get("JUNGLE_MOTION_HOME")
    return Path(home).expanduser().absolute() / name if home else None
