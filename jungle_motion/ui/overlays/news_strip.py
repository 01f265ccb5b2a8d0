"""News, on a plank along the top of the screen. No card is ever there."""

from collections import deque
from typing import NamedTuple

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import overshoot, progress, sway
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK, LEAF, TEAL
from jungle_motion.host.lines import Line
from jungle_motion.host.remarks import rare
from jungle_motion.language import N_, _, ngettext
from jungle_motion.play.feedback.news import FirstWin, NewLevel, News, RecordBroken, Welcomed
from jungle_motion.play.records.house_records import FASTEST_GRAB, LONGEST_STREAK, MOST_WINS
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.sound.cues import Cue

SECONDS = 3.0
ENOUGH = 1.0  # News that play cuts off after this long is not shown again.
_HEIGHT, _WIDEST, _END = 116, 1900, 190
_BLUE = "#2f7fc4"
_FEATS = {
    FASTEST_GRAB: N_("{name} grabs in {count} ms"),
    LONGEST_STREAK: N_("{name} wins {count} in a row"),
    MOST_WINS: N_("{name} has the most wins: {count}"),
}


class Headline(NamedTuple):
    title: str
    detail: str
    symbol: str = "star"
    colour: str = _BLUE
    cue: Cue = Cue.FINISH


def headline(news: News) -> Headline:
    name = news.player.label
    match news:
        case RecordBroken(feat=feat, value=value):
            detail = _(_FEATS[feat]).format(name=name, count=value)
            if news.is_the_houses:
                return Headline(_("House record!"), detail, "trophy", EMBER, Cue.FANFARE)
            return Headline(_("Personal best!"), detail)
        case FirstWin():
            return Headline(_("A first win!"), _("Well played, {name}").format(name=name))
        case NewLevel(level=level):
            detail = _("It suits {name} better")
            if games := news.player.form.games_with_extra_cards:
                detail = ngettext(
                    "{name} is quick after all: extra cards for {count} game",
                    "{name} is quick after all: extra cards for {count} games",
                    games,
                )
            title = _("New level: {level}").format(level=level.label)
            return Headline(title, detail.format(name=name, count=games), "star", TEAL, Cue.JOIN)
    title = _("Welcome, {name}!").format(name=name)
    if isinstance(news, Welcomed) and news.place:
        detail = _("You are number {place} in the queue.").format(place=news.place)
        return Headline(title, detail, "clock", LEAF, Cue.SELECT)
    return Headline(title, _("You are in the next game."), "heart", LEAF, Cue.JOIN)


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
        due = min(self._news, key=lambda news: isinstance(news, Welcomed), default=None)
        if has_room and isinstance(due, RecordBroken) and due is not self.showing:
            self._app.commentary.offer(rare(Line.RECORD))
        if due and self._app.speech.speaking:
            has_room &= scene.has_room_beside_speech(due)
        if not has_room or not due:
            self.showing = None
        elif due is not self.showing:
            self.showing, self._since = due, now
            cue = headline(due).cue
            self._app.speakers.play(cue, animal=due.player.animal if cue is Cue.JOIN else None)

    def draw(self, canvas: Canvas) -> None:
        if not (news := self.showing):
            return
        words, time = headline(news), self._app.ambient_time
        elapsed = SECONDS if time is None else time - self._since
        plank = box((min(canvas.safe.width, _WIDEST) + 24, _HEIGHT), canvas.safe.midtop, "midtop")
        plank.y -= 11
        if canvas.caption and canvas.caption.colliderect(plank):
            plank.width = canvas.caption.left - 12 - plank.left
            widgets.board(canvas, plank, words.colour)
            _draw_words(canvas, plank.inflate(-70, -24).move(0, -2), words)
            return
        widgets.board(canvas, plank, words.colour)
        # Sizes come in steps, since each is a sprite of its own.
        size = 8 * round(14 * overshoot(progress(elapsed + 0.1, 0.4)))
        for side, (x, y) in ((1, plank.midleft), (-1, plank.midright)):
            bob = 0 if time is None else 5 * sway(elapsed + side / 6, 1.5)
            if not (isinstance(news, Welcomed) and news.place):
                draw_face(canvas, news.player.animal, (x + side * 150, y), 84)
            spot = x + side * 52, y + bob
            if isinstance(news, NewLevel):
                canvas.blit(picture(f"levels/{news.level}", (canvas.px(size),) * 2), spot)
            else:
                widgets.icon(canvas, words.symbol, spot, size)
        _draw_words(canvas, plank.inflate(-2 * _END - 20, -24).move(0, -2), words)


def _draw_words(canvas: Canvas, area: FRect, news: Headline) -> None:
    """Side by side where there is room for that."""
    width = canvas.text_width(news.title, 64) + 36 + canvas.text_width(news.detail, 44)
    if width <= area.width:
        row = box((width, area.height), area.center)
        canvas.text(news.title, row.midleft, 64, GOLD, "midleft", outline=INK)
        canvas.text(news.detail, row.move(0, 5).midright, 44, CREAM, "midright", outline=INK)
    else:
        canvas.text(news.title, area.midtop, 44, GOLD, "midtop", area.width, INK)
        canvas.text(news.detail, area.midbottom, 32, CREAM, "midbottom", area.width, INK)
