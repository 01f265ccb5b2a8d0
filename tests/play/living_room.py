"""An evening with no screen, and controllers that do as a test says."""

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import SeatStatus, Source
from jungle_motion.devices import Device
from jungle_motion.events import Button, Connected, Control, Lost
from jungle_motion.play.evening import Evening
from jungle_motion.play.party.players import Party
from jungle_motion.storage.store import Store

FRAME = 0.02


class Buttons(Source):
    def __init__(self):
        self.events, self.searching, self.shown = [], False, {}

    def poll(self):
        events, self.events = self.events, []
        return events

    def search(self, on):
        self.searching = on

    def give(self, controller, feedback):
        if isinstance(feedback, SeatStatus):
            self.shown[controller] = feedback


class LivingRoom:
    def __init__(self, *sources, after_a_crash=False, **settings):
        self.now, self.told, self.buttons = 0.0, [], Buttons()
        self.freeze = None  # for the next frame
        self.store = Store(self.told.append)
        for name, value in ({"mode": "custom"} | settings).items():
            setattr(self.store.settings, name, value)
        self.hub = Hub([self.buttons, *sources])
        self.party = Party(self.store.people, self.hub.connected)
        self.evening = Evening(self.hub, self.party, self.store, self.told.append)
        self.store.evening.ended |= not after_a_crash
        self.evening.dealer.open()

    def frame(self, seconds=FRAME):
        self.now += seconds
        freeze, self.freeze = self.freeze, None
        for _event in self.evening.listen(self.now, freeze):
            pass
        self.evening.update()
        self.evening.show_seats(lambda _controller: None)
        if self.evening.match:
            self.evening.match.present(self.now)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def until(self, condition, patience=60):
        deadline = self.now + patience
        while not condition():
            assert self.now < deadline, "waited in vain"
            self.frame()

    def connect(self, name):
        self.buttons.events.append(Connected(self.now, Device(name, "pad", arrows=True)))
        self.frame()

    def join(self, *names):
        for name in names:
            self.connect(name)
            self.party.join(self.hub.connected[name])

    def lose(self, name):
        self.buttons.events.append(Lost(self.now, name))
        self.frame()

    def press(self, name, control=Control.FLIP, seconds=0.0):
        self.buttons.events.append(Button(self.now, name, control, True))
        self.wait(seconds)
        self.buttons.events.append(Button(self.now, name, control, False))
        self.frame()
