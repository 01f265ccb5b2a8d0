"""Real Chromium, dressed as a phone. It can reach nothing but this computer's loopback."""

import shutil
import socket
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from jungle_motion.events import now
from jungle_motion.motion.strokes import stroke

# A browser trusts 127.0.0.1 as it does https. Under this name it treats loopback as a real network.
HOST = "jungle.test"
G = 9.80665
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]
_REACH = 0.3  # The first shape of stroke lasts this many seconds.
_SENSORS = ("accelerometer", "linear-acceleration", "gyroscope")


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs Chromium: sudo apt install chromium")
    lookup = socket.getaddrinfo
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            socket,
            "getaddrinfo",
            lambda host, *a, **k: lookup("127.0.0.1" if host == HOST else host, *a, **k),
        )
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


class Guest:
    def __init__(self, browser, url, language="en-GB", size=(360, 640), script=""):
        """`script` runs before the page's own, to make the browser act as another would."""
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",  # Animating with no GPU would starve the sensor.
        )
        self.context.add_init_script(script)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.devtools = self.context.new_cdp_session(self.page)
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def finger_over(self, name):
        """Returns what presses that button, with none of the waiting that `tap` does first."""
        box = self.button(name).bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return lambda: self.page.touchscreen.tap(**spot)

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").wait_for()

    def pass_the_warning(self):
        self.tap("Swing instead")
        self.sees("Your browser will warn you")
        with self.page.expect_event("requestfailed", lambda r: r.url.startswith("https:")):
            self.tap("Go on to swing")
        self.page.locator("#details-button").click()
        self.page.locator("#proceed-link").click()
        self.sees("Hold on tight")

    def fit_sensors(self):
        for sensor in _SENSORS:
            self.devtools.send(
                "Emulation.setSensorOverrideEnabled", {"enabled": True, "type": sensor}
            )
            self._read(sensor, 0, 0, 0)
        self.accelerate(0)

    def swing(self):
        began = now()
        while (elapsed := now() - began) < _REACH:
            self.accelerate(4 * stroke(elapsed))
            time.sleep(0.005)
        self.accelerate(0)

    def accelerate(self, thrust_g):
        self._read("accelerometer", 0, thrust_g * G, G)

    def _read(self, sensor, x, y, z):
        reading = {"xyz": {"x": x, "y": y, "z": z}}
        self.devtools.send(
            "Emulation.setSensorOverrideReadings", {"type": sensor, "reading": reading}
        )
