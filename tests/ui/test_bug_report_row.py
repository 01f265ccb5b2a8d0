"""A bug report is saved from the settings, with no terminal."""

from jungle_motion.storage.log import start_log
from tests.ui.couch import couch
from tests.waiting import wait_for


def save_from_the_settings(sofa):
    sofa.choose("Settings")
    sofa.choose("Save a bug report")
    notices = sofa.loop.app.notices.waiting
    return wait_for(lambda: [each for each in tuple(notices) if "bug report" in each])[0]


def test_the_report_lists_a_remote_without_its_address_and_leaves_it_connected(home):
    start_log()
    with couch() as sofa:
        sofa.connect()
        notice = save_from_the_settings(sofa)
        sofa.tick()
        assert all(tally.connected for tally in sofa.loop.inputs.hub.tallies.values())
    (report,) = (home / "reports").iterdir()
    assert notice == f"The bug report is saved in {report}"
    text = report.read_text(encoding="utf-8")
    assert "remote <device 2>: connected" in text and "== Log ==" in text


def test_a_report_that_cannot_be_saved_says_why(home):
    home.mkdir()
    (home / "reports").write_text("in the way")
    with couch() as sofa:
        assert "not saved. cannot write" in save_from_the_settings(sofa)
