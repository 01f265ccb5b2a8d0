import gc
import os

import pytest
from hypothesis import Phase, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its spare threads only spin, and take a worker's core.

# Whole games take minutes to shrink, and their seeds are short already.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would otherwise search every module and test case again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's own files, and in English."""
    from jungle_motion.language import set_language

    monkeypatch.setenv("JUNGLE_MOTION_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    set_language("en")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"a skip is a failure in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever a test presses, phones are served to this computer alone, on a free port."""
    from jungle_motion.controllers.phones import addresses, source

    monkeypatch.setattr(
        addresses, "local_addresses", lambda: [addresses.Address("127.0.0.1", "lo")]
    )
    monkeypatch.setattr(source, "PORT", 0)
