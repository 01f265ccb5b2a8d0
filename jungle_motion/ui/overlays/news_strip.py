"""News, on a plank along the top of the screen. No card is ever there."""

from collections import deque

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import overshoot, progress, sway
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK, LEAF, TEAL
from jungle_motion.play.feedback.news import News
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.sound.cues import Cue

SECONDS = 3.0
ENOUGH = 1.0  # News that play cuts off after this long is not shown again.
_HEIGHT, _WIDEST, _END = 116, 1900, 190
_BLUE = "#2f7fc4"
_LOOKS = {
    "house record": ("trophy", EMBER, Cue.FANFARE),
    "personal best": ("star", _BLUE, Cue.FINISH),
    "welcome": ("heart", LEAF, Cue.JOIN),
    "level": ("star", TEAL, Cue.JOIN),
}


class NewsStrip:
    def __init__(self, app: App, news: deque[News]) -> None:
        self._app, self._news = app, news
        self.showing: News | None = None
        self._since = 0.0

    def update(self, scene: Scene) -> None:
        now, has_room = self._app.now, scene.has_room_for_news and not self._app.asks_at_the_top
        is_read = now > self._since + (SECONDS if has_room else ENOUGH)
        if self.showing and is_read and self.showing in self._news:
            self._news.remove(self.showing)
        # A record is about this very moment, so it goes before a welcome.
        due = min(self._news, key=lambda news: news.kind == "welcome", default=None)
        if not has_room or not due:
            self.showing = None
        elif due is not self.showing:
            self.showing, self._since = due, now
            cue = _LOOKS[due.kind][2]
            self._app.speakers.play(cue, animal=due.animal if cue is Cue.JOIN else None)

    def draw(self, canvas: Canvas) -> None:
        if not (news := self.showing):
            return
        symbol, colour, _cue = _LOOKS[news.kind]
        time = self._app.ambient_time
        elapsed = SECONDS if time is None else time - self._since
        plank = box((min(canvas.safe.width, _WIDEST) + 24, _HEIGHT), canvas.safe.midtop, "midtop")
        plank.y -= 11
        widgets.board(canvas, plank, colour)
        # Sizes come in steps, since each is a sprite of its own.
        size = 8 * round(14 * overshoot(progress(elapsed + 0.1, 0.4)))
        for side, (x, y) in ((1, plank.midleft), (-1, plank.midright)):
            bob = 0 if time is None else 5 * sway(elapsed + side / 6, 1.5)
            draw_face(canvas, news.animal, (x + side * 150, y), 84)
            spot = x + side * 52, y + bob
            if news.level:
                canvas.blit(picture(f"levels/{news.level}", (canvas.px(size),) * 2), spot)
            else:
                widgets.icon(canvas, symbol, spot, size)
        _draw_words(canvas, plank.inflate(-2 * _END - 20, -24).move(0, -2), news)


def _draw_words(canvas: Canvas, area: FRect, news: News) -> None:
    """Side by side where there is room for that."""
    width = canvas.text_width(news.title, 64) + 36 + canvas.text_width(news.detail, 44)
    if width <= area.width:
        row = box((width, area.height), area.center)
        canvas.text(news.title, row.midleft, 64, GOLD, "midleft", outline=INK)
        canvas.text(news.detail, row.move(0, 5).midright, 44, CREAM, "midright", outline=INK)
    else:
        canvas.text(news.title, area.midtop, 44, GOLD, "midtop", area.width, INK)
        canvas.text(news.detail, area.midbottom, 32, CREAM, "midbottom", area.width, INK)
