"""The main loop: listen, update, draw, and all the while keep stamping key presses."""

import time

import pygame

from jungle_motion.events import Button, ControllerEvent
from jungle_motion.play.evening import Evening
from jungle_motion.play.freezes import FreezeWatch
from jungle_motion.ui.front_door import FrontDoor
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.mouse import Mouse
from jungle_motion.ui.news_strip import NewsStrip
from jungle_motion.ui.resolution import FRAME
from jungle_motion.ui.room import Room, Scene
from jungle_motion.ui.window import Window

PUMP_EVERY = 0.001  # SDL stamps nothing itself: a key's time is when it is pumped


class Loop:
    def __init__(self, room: Room, evening: Evening, inputs: Inputs) -> None:
        self.room, self.evening, self.inputs = room, evening, inputs
        self.window = Window(room.settings)
        self.canvas = self.window.canvas()
        self.stopping = False
        self._focus_lost = False
        self._drawn_at = room.now
        self.news = NewsStrip(room, evening.news)
        self.door = FrontDoor(room, evening, inputs)
        self._mouse = Mouse(room, inputs.sdl)
        self._freezes: FreezeWatch | None = None  # Frames are due in real time only in `run`.
        self._pumped = inputs.sdl.subscribe()

    def run(self) -> None:
        clock = self.room.clock
        due, self._freezes = clock(), FreezeWatch()
        while self.room.scenes and not self.stopping:
            self.step()
            # A display may make us wait, as a 30 Hz TV does, and fewer pixels would not help that.
            self.window.resolution.note_frame(self._drawn_at - self.room.now)
            due = max(due + FRAME, clock())
            while clock() < due:
                self.pump()
                time.sleep(PUMP_EVERY)

    def pump(self) -> None:
        self.inputs.sdl.pump()
        for event, _t in self._pumped():
            self.window.handle(event)
            self.room.speakers.handle(event)
            self.stopping |= event.type == pygame.QUIT
            self._focus_lost |= event.type == pygame.WINDOWFOCUSLOST

    def _stamp_if_due(self) -> None:
        if self.room.clock() > self.inputs.sdl.pumped_at + PUMP_EVERY:
            self.inputs.sdl.pump()

    def step(self) -> None:
        if scene := self.update():
            self._draw(scene)

    def update(self) -> Scene | None:
        """Returns the scene to draw, unless the last has closed."""
        room = self.room
        self.pump()
        room.now = room.clock()  # before polling, so that all stamped earlier is in hand
        freeze = self._freezes.check(room.now) if self._freezes else None
        for event in self.evening.listen(room.now, freeze):
            if room.scenes:
                self._pass_on(event, room.scenes[-1])
        self._mouse.listen(self.canvas)
        if room.scenes and self._focus_lost:
            self._focus_lost = False
            room.scenes[-1].lose_focus()
        self.evening.update()
        match = self.evening.match
        self.window.keep_the_keyboard(bool(match and match.keeps_the_keyboard))
        scene = None
        while room.scenes and scene is not room.scenes[-1]:  # an update may change the scene
            scene = room.scenes[-1]
            scene.update()
        if not room.scenes or not scene:
            return None
        self.evening.show_seats(scene.prompt)
        room.asks_at_the_top = bool(self.door.cards(scene))
        self.news.update(scene)
        if not scene.cards_count:
            room.speakers.follow_devices(room.now)
        room.speakers.drums(scene.tension)
        return scene

    def _pass_on(self, event: ControllerEvent, scene: Scene) -> None:
        self.room.refusal = None
        if not (isinstance(event, Button) and self.door.takes(event, scene)):
            scene.handle(event)
        if self.room.refusal:
            self.evening.refuse(event.controller, self.room.refusal)

    def _draw(self, scene: Scene) -> None:
        room = self.room
        self.pump()
        self.canvas = self.window.canvas(may_stall=not scene.cards_count)
        self.canvas.between_sprites = self._stamp_if_due
        scene.draw(self.canvas)
        self.news.draw(self.canvas)
        self.door.draw(self.canvas, scene)
        self._mouse.draw(self.canvas, scene)
        if scene.cards_count:
            room.notices.hold_back()
        else:
            room.notices.draw(self.canvas, room.now)
        self.pump()
        self._drawn_at = room.clock()
        self.window.show(self.canvas)
        scene.presented(room.clock())
