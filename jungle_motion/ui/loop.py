"""The main loop: listen, update, draw, and all the while keep stamping key presses."""

import time

import pygame

from jungle_motion.events import Button, ControllerEvent
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.freezes import FreezeWatch
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.menus.mouse import Mouse
from jungle_motion.ui.overlays.captions import draw_caption
from jungle_motion.ui.overlays.front_door import FrontDoor
from jungle_motion.ui.overlays.news_strip import NewsStrip
from jungle_motion.ui.window.resolution import FRAME
from jungle_motion.ui.window.window import Window

PUMP_EVERY = 0.001  # SDL stamps nothing itself: a key's time is when it is pumped


class Loop:
    def __init__(self, app: App, evening: Evening, inputs: Inputs) -> None:
        self.app, self.evening, self.inputs = app, evening, inputs
        self.window = Window(app.settings)
        self.canvas = self.window.canvas()
        self.stopping = False
        self._focus_lost = False
        self._drawn_at = app.now
        self.news = NewsStrip(app, evening.news)
        evening.stream.listeners += [app.sound, app.commentary.hear]
        self.door = FrontDoor(app, evening)
        self._mouse = Mouse(app, inputs.sdl)
        self._freezes: FreezeWatch | None = None  # Frames are due in real time only in `run`.
        self._pumped = inputs.sdl.subscribe()

    def run(self) -> None:
        clock = self.app.clock
        due, self._freezes = clock(), FreezeWatch()
        while self.app.scenes and not self.stopping:
            self.step()
            # A display may make us wait, as a 30 Hz TV does, and fewer pixels would not help that.
            self.window.resolution.note_frame(self._drawn_at - self.app.now)
            due = max(due + FRAME, clock())
            while clock() < due:
                self.pump()
                time.sleep(PUMP_EVERY)

    def pump(self) -> None:
        self.inputs.sdl.pump()
        for event, _t in self._pumped():
            self.window.handle(event)
            self.app.speakers.handle(event)
            self.stopping |= event.type == pygame.QUIT
            self._focus_lost |= event.type == pygame.WINDOWFOCUSLOST

    def _stamp_if_due(self) -> None:
        if self.app.clock() > self.inputs.sdl.pumped_at + PUMP_EVERY:
            self.inputs.sdl.pump()

    def step(self) -> None:
        if scene := self.update():
            self._draw(scene)

    def update(self) -> Scene | None:
        """Returns the scene to draw, unless the last has closed."""
        app = self.app
        self.pump()
        app.now = app.clock()  # before polling, so that all stamped earlier is in hand
        app.speech.update(app.now)
        freeze = self._freezes.check(app.now) if self._freezes else None
        for event in self.evening.listen(app.now, freeze):
            if app.scenes:
                self._pass_on(event, app.scenes[-1])
        self._mouse.listen(self.canvas)
        if app.scenes and self._focus_lost:
            self._focus_lost = False
            app.scenes[-1].lose_focus()
        self.evening.update()
        match = self.evening.match
        self.window.keep_the_keyboard(bool(match and match.keeps_the_keyboard))
        scene = None
        while app.scenes and scene is not app.scenes[-1]:  # an update may change the scene
            scene = app.scenes[-1]
            scene.update()
        if not app.scenes or not scene:
            return None
        self.evening.show_seats(scene.prompt)
        app.asks_at_the_top = bool(self.door.cards(scene))
        self.news.update(scene)
        if not scene.is_in_play:
            app.speakers.follow_devices(app.now)
        app.speakers.follow(scene.tension, scene.tune, app.speech.utterance)
        return scene

    def _pass_on(self, event: ControllerEvent, scene: Scene) -> None:
        self.app.refusal = None
        if isinstance(event, Button) and event.down and not scene.is_in_play:
            self.app.notices.hear_a_press()
        if not (isinstance(event, Button) and self.door.takes(event, scene)):
            scene.handle(event)
        if self.app.refusal:
            self.evening.refuse(event.controller, self.app.refusal)

    def _draw(self, scene: Scene) -> None:
        app = self.app
        self.pump()
        self.canvas = self.window.canvas(may_stall=not scene.is_in_play)
        self.canvas.between_sprites = self._stamp_if_due
        if app.speech.utterance and not app.asks_at_the_top:
            self.canvas.caption = scene.speech_area(self.canvas)
        scene.draw(self.canvas)
        self.news.draw(self.canvas)
        if self.canvas.caption:
            draw_caption(self.canvas, self.canvas.caption, app.speech, app.settings.reduced_motion)
        self.door.draw(self.canvas, scene)
        self._mouse.draw(self.canvas, scene)
        if scene.is_in_play:
            app.notices.hold_back()
        else:
            app.notices.draw(self.canvas, app.now, app.settings.text_waits)
        self.pump()
        self._drawn_at = app.clock()
        self.window.show(self.canvas)
        scene.presented(app.clock())
