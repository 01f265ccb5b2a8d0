import pytest

from jungle_motion.controllers.wiimote import cwiid, cwiid_link, driver, scanner, search
from tests.controllers.wiimote.support import listening, needs_libcwiid


@pytest.fixture
def brisk(monkeypatch):
    """Retries come sooner. Time-outs stay, or a busy machine would trip them."""
    monkeypatch.setattr(scanner, "SURVEY_EVERY", 0.05)
    monkeypatch.setattr(search, "REST", 0.05)
    monkeypatch.setattr(cwiid_link, "RETRY_EVERY", 0.1)
    monkeypatch.setattr(driver, "STATUS_EVERY", 0.2)
    monkeypatch.setattr(driver, "EXAMINE_EVERY", 0.1)


@pytest.fixture(params=[pytest.param("libcwiid", marks=needs_libcwiid)])
def room(brisk):
    with listening() as room:
        yield room


@pytest.fixture
def use_library(monkeypatch):
    """Puts another file in libcwiid's place."""

    def use(name):
        monkeypatch.setattr(cwiid, "LIBRARY", str(name))
        cwiid.library.cache_clear()

    yield use
    cwiid.library.cache_clear()
