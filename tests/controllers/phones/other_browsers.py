"""Debian's WebKit and Firefox. Playwright drives only its own builds of them, so these speak
WebDriver: over HTTP to WebKit's driver, and through Marionette to Firefox."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.waiting import PATIENCE, wait_for

_FIREFOX_PREFERENCES = """
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""


class Driven:
    def __init__(self, send):
        """`send` takes a command's name in Marionette, its path in WebDriver, and its values."""
        self._send = send

    def open(self, url):
        self._send("Navigate", "url", {"url": url})

    def reload(self):
        self._send("Refresh", "refresh", {})

    def evaluate(self, expression):
        script = {"script": f"return {expression}", "args": []}
        return self._send("ExecuteScript", "execute/sync", script)

    def sees(self, text):
        wait_for(lambda: text in self.evaluate("document.body.innerText"))

    def tap(self, text):
        """With a real pointer, on the button that has this text."""
        find = f"""[...document.querySelectorAll("button")].filter((each) => each.offsetWidth
            && each.innerText.trim() === {json.dumps(text)}
            && getComputedStyle(each).pointerEvents !== "none")[0]"""
        button = wait_for(lambda: self.evaluate(find))
        steps = [
            {"type": "pointerMove", "origin": button, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        actions = [{"type": "pointer", "id": "thumb", "actions": steps}]
        self._send("PerformActions", "actions", {"actions": actions})


@contextmanager
def webkit(folder):
    if not all(map(shutil.which, ("WebKitWebDriver", "Xvfb"))):
        pytest.skip("needs WebKit: sudo apt install webkit2gtk-driver xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x800x24"]
        display = stack.enter_context(_running(xvfb, folder, subprocess.PIPE)).stdout.readline()
        settings = {"DISPLAY": f":{display.strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], folder, **settings))
        driver = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        stack.callback(driver.close)
        driver.sock = wait_for(lambda: _connected(port))

        def post(path, values):
            driver.request("POST", path, json.dumps(values))
            response = driver.getresponse()
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = post("/session", {"capabilities": {"alwaysMatch": options}})["sessionId"]
        yield Driven(lambda _name, path, values: post(f"/session/{session}/{path}", values))


@contextmanager
def firefox(folder):
    if not (binary := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox: sudo apt install firefox-esr")
    (folder / "user.js").write_text(_FIREFOX_PREFERENCES)
    with _running([binary, "--headless", "--marionette", "--profile", str(folder)], folder):
        told = folder / "MarionetteActivePort"
        port = int(wait_for(lambda: told.exists() and told.read_text()))
        with _connected(port) as link, link.makefile("rb") as stream:

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def send(name, _path, values):
                message = json.dumps([0, 1, f"WebDriver:{name}", values]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _kind, _number, error, result = receive()
                assert error is None, error
                return result.get("value")

            receive()  # its greeting
            send("NewSession", "", {})
            yield Driven(send)


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    """A browser is many processes, so it gets a group of its own, which is ended as one."""
    kept = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    env = kept | {"HOME": str(home), "LANG": "en_GB.UTF-8", "LANGUAGE": "en"} | variables
    how = {"stdout": stdout, "stderr": subprocess.DEVNULL, "text": True, "process_group": 0}
    with subprocess.Popen(command, env=env, **how) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _connected(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), PATIENCE)
    return None
