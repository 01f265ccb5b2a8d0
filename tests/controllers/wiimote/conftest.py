import pytest

from jungle_motion.controllers.wiimote import link, scanner


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Retries come sooner. Time-outs stay, or a busy machine would trip them."""
    monkeypatch.setattr(scanner, "SURVEY_EVERY", 0.05)
    monkeypatch.setattr(link, "EXAMINE_EVERY", 0.1)
