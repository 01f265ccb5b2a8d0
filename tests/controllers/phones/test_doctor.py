"""`doctor --phones`, run as its user runs it."""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from jungle_motion.cli import main
from tests.controllers.phones.browser import Guest, chromium
from tests.systems import linux_only


@contextmanager
def doctor(*arguments):
    command = [sys.executable, "-m", "jungle_motion", "doctor", "--json", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def line_with(words, process):
    return next(line for line in process.stderr if words in line)


def test_phones_need_a_time_to_listen_for(capsys):
    assert main(["doctor", "--phones"]) != 0
    assert "--listen" in capsys.readouterr().err


@pytest.mark.slow
@linux_only("it stops the command with a signal")
def test_a_phone_is_listed_with_its_samples_and_its_grab(home):
    with chromium() as browser, doctor("--listen", "200", "--phones", "127.0.0.1") as process:
        (url,) = re.findall(r"http://127\.0\.0\.1:\d+/\w+$", line_with("http://", process))
        guest = Guest(browser, url)
        guest.sees("Connected: try the buttons")
        guest.fit_sensors()
        guest.tap("Swing instead")
        guest.page.wait_for_selector("body[data-swings]")
        time.sleep(2)
        guest.swing()
        line_with("a grab of", process)
        process.send_signal(signal.SIGINT)
        (phone,) = json.loads(process.communicate(timeout=60)[0])["controllers"]
    assert (phone["kind"], phone["grabs"]) == ("phone", 1)
    assert phone["samples"] > 60
    assert 40 < phone["rate_hz"] < 65
    assert not list(home.rglob("phones.json")), "trying a phone here lets it into no game"
    code = url.rpartition("/")[2].encode()
    assert [path for path in home.rglob("*") if path.is_file() and code in path.read_bytes()] == []
