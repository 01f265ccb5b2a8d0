"""Phones on the couch. They are scripts, which report through real sockets on the couch's clock."""

import pygame
import zxingcpp

from tests.controllers.phones.support import Handset


def scanned(sofa):
    """What a camera reads off the screen, or None."""
    sofa.frame()
    pixels = pygame.surfarray.array3d(sofa.loop.canvas.surface).swapaxes(0, 1).copy()
    codes = zxingcpp.read_barcodes(pixels, formats=zxingcpp.BarcodeFormat.QRCode)
    return codes[0].text if codes else None


class Guests:
    """Every phone that is `awake` reports before each of the couch's frames."""

    def __init__(self, sofa):
        self.sofa, self.awake, self._all = sofa, [], []
        tick = sofa.tick

        def report_and_tick(seconds=0.0):
            sofa.clock.ahead += seconds
            for phone in self.awake if seconds else ():
                assert phone.report() == 200
            tick()

        sofa.tick = report_and_tick

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for phone in self._all:
            phone.connection.close()

    def arrive(self, seated=True, secret=None):
        phone = Handset(self.sofa.phones, offset=77.0 * len(self._all), clock=self.sofa.clock)
        phone.secret = secret or phone.secret
        self._all.append(phone)
        self.wake(phone)
        if seated:
            self.tap(phone, "flip")
            while self.seat_of(phone)["asking"]:
                self.tap(phone, "grab")
        return phone

    def answer(self, phone, label):
        choices = self.seat_of(phone)["asking"]["choices"]
        assert phone.answer({each["label"]: each["number"] for each in choices}[label]) == 200
        self.sofa.tick(0.05)

    def type_name(self, phone, name):
        assert phone.post("/name", {"name": name}) == 200
        self.sofa.tick(0.05)

    def wake(self, phone):
        assert phone.join() == 200
        self.awake.append(phone)
        self.sofa.tick(0.05)

    def tap(self, phone, *controls):
        for control in controls:
            assert phone.tap(control) == 200
            self.sofa.tick(0.05)

    def choose(self, phone, label, menu=None, hold=False):
        menu = menu or self.sofa.menu
        for _ in menu.rows():
            if menu.row.label != label:
                self.tap(phone, "right" if menu.across else "down")
        assert menu.row.label == label
        for down in (True, False):
            phone.report(["touch", phone.now(), "flip", down])
            self.sofa.wait(1.5 if hold and down else 0.1, step=0.1)

    def seat_of(self, phone):
        """What its page would show now."""
        phone.report()
        return phone.reply["seat"]
