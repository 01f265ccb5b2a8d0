import threading

from tests.ui.couch import couch


def test_what_kills_a_thread_is_logged_and_shown(caplog):
    with couch() as sofa:
        thread = threading.Thread(target=lambda: 1 / 0, name="scanner")
        thread.start()
        thread.join()
        assert "(scanner) has stopped: ZeroDivisionError" in sofa.screen
    assert "Traceback" in caplog.text
