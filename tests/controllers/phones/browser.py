"""Real Chromium, dressed as a phone. It can reach nothing but this computer's loopback."""

import re
import shutil
import socket
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import TimeoutError as TimedOut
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
_LOCK = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_LAYOUT_FAULTS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility() && !each.closest("[inert]"));
    const box = (each) => each.getBoundingClientRect();
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const scrolls = (each) => each.closest("#answers") && each.ariaCurrent !== "true";
    const parts = shown("button, input, p, h1, h2, .panel").filter((each) => !scrolls(each));
    return parts.flatMap((each) => {
        const { left, top, right, bottom, width, height } = box(each);
        const list = each.closest("#answers");
        const room = list ? box(list) : new DOMRect(0, 0, innerWidth, innerHeight);
        const isControl = each.matches("button, input");
        const faults = {
            outside: left < room.left || top < room.top || right > room.right
                || bottom > room.bottom,
            cut: each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 6,
            small: isControl && Math.min(width, height) < 32,
            covered: isControl && parts.some((other) => other !== each && !other.contains(each)
                && overlap(box(each), box(other))),
        };
        const name = each.id || each.textContent.trim();
        return Object.keys(faults).filter((key) => faults[key]).map((key) => `${name}: ${key}`);
    });
}"""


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
        try:
            self.page.get_by_text(text).locator("visible=true").wait_for()
        except TimedOut:
            pytest.fail(f"the page says {self.text()!r}, and not {text!r}")

    def text(self):
        return self.page.inner_text("body")

    def heard(self, phones, kind, condition=lambda event: True):
        deadline = now() + 30
        while now() < deadline:
            for event in phones.poll():
                if isinstance(event, kind) and condition(event):
                    return event
            self.page.wait_for_timeout(20)
        pytest.fail(f"no {kind.__name__} came, and the page says {self.text()!r}")

    def show(self, phones, status):
        """Gives the status to the phone that joined last, and waits until its page has it."""
        self.page.wait_for_selector("#controller")
        phones.give(phones.roster.controllers()[-1], status)
        # Four reports can be under way, so the page has dealt with a fresh one after a few more.
        for _ in range(6):
            self.page.wait_for_event("requestfinished", lambda it: it.url.endswith("/report"))
        self.page.wait_for_selector("#controller")

    def lock(self, locked=True):
        self.page.evaluate(_LOCK, locked)

    def drag(self, x, from_y, to_y):
        steps = [("touchMove", y) for y in range(from_y, to_y, 10 if to_y > from_y else -10)]
        for kind, y in (("touchStart", from_y), *steps, ("touchEnd", None)):
            points = [] if y is None else [{"x": x, "y": y}]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def buttons(self):
        """The accessible names of those that can be seen."""
        return set(re.findall(r'button "(.*?)"', self.page.locator("body").aria_snapshot()))

    def layout_faults(self):
        """What is off the screen, cut short, covered, or too small for a thumb."""
        return self.page.evaluate(_LAYOUT_FAULTS)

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
