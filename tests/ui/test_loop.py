import pygame
import pytest

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.events import Button
from jungle_motion.ui.app import Scene
from tests.ui.couch import couch
from tests.ui.support import assert_legible


def test_a_key_that_is_pressed_in_a_slow_frame_is_stamped_at_once():
    class Slow(Scene):
        pressed = stamp = None

        def draw(self, canvas):
            for sprite in range(20):
                if sprite == 3 and not self.pressed:
                    self.pressed = sofa.clock()
                    sofa.post("z", down=True)
                sofa.clock.ahead += 0.002
                canvas.blit(pygame.Surface((1, 1)), (0, 0))

        def handle(self, event):
            self.stamp = event.t if isinstance(event, Button) else self.stamp

    with couch() as sofa:
        sofa.app.open(scene := Slow(sofa.app))
        sofa.frame()
        sofa.frame()
    assert scene.stamp - scene.pressed == pytest.approx(0.002)


def test_a_narrow_window_has_clean_bars():
    window = pygame.Surface((700, 700))
    window.fill("red")
    Canvas(window).surface.fill("green")
    column = [window.get_at((9, y)) for y in (9, 350, 690)]
    assert column == [pygame.Color(name) for name in ("black", "green", "black")]


def test_a_game_pauses_when_the_whole_program_has_stood_still(monkeypatch):
    with couch(running=True) as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y", "4y")
        sofa.until(lambda: sofa.playing)
        match, frames = sofa.evening.match, iter([5, 0])

        def flip_the_display(_canvas):
            sofa.clock.ahead += (stall := next(frames, 0))
            sofa.loop.stopping = not stall

        monkeypatch.setattr(sofa.loop.window, "show", flip_the_display)
        sofa.loop.run()
        assert match.stopped
        assert "The computer froze or slept" in sofa.screen
        assert_legible(sofa.loop.canvas)


def test_a_pause_gives_its_own_reason_and_not_that_of_the_one_before():
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y", "4y")
        sofa.until(lambda: sofa.playing)
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        sofa.until(lambda: sofa.scene.pause)
        assert "Another window came to the front" in sofa.screen
        sofa.keys("escape")
        sofa.until(lambda: sofa.playing)
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        assert "Paused" in sofa.screen
        assert "Another window" not in sofa.screen
