"""After a game: the podium, the evening's scoreboard, the best moments, and a rematch."""

from collections.abc import Callable, Sequence
from math import inf

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.controllers.source import Result
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import FADED, INK
from jungle_motion.drawing.results.podium import CROWNED, draw_podium
from jungle_motion.drawing.results.teams import team_wins, winning_team
from jungle_motion.host.lines import Line
from jungle_motion.host.remarks import rare
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.evening import Evening
from jungle_motion.play.feedback.news import News
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes.mode import REMATCH
from jungle_motion.play.records.scoreboard import Scoreboard
from jungle_motion.play.replays.highlights import highlights
from jungle_motion.play.replays.playback import Playback
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.menus.menu import ROW_HEIGHT, Menu, Row
from jungle_motion.ui.replays.best_moments import BestMoments
from jungle_motion.ui.replays.clip_saver import ClipSaver
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.music import Tune

APPLAUSE = 3.0  # No press counts for this many seconds.
QUIET = 0.5  # After that, a controller must have been left alone for this long.
MOMENTS_AFTER = 6.0  # The best moments begin by themselves, unless someone has used the menu.
NEWS_AFTER = 2.0  # The winner's name has the top of the screen until then.
_BOARD_WIDTH, _LINE, _AWARD = 500, 58, 92


class Results(Scene):
    welcomes_latecomers = True

    def __init__(self, app: App, evening: Evening, match: Match, deal: Callable[[], None]) -> None:
        super().__init__(app)
        self._evening, self._match, self._deal = evening, match, deal
        self._dealer = evening.dealer
        self.seats, self.ranking = match.sight.seats, match.ledger.ranking
        self._since = app.now
        self._moments = highlights(Playback(match.game.transcript))
        self._clips: dict[int, ClipSaver] = {}
        self._moments_due = bool(self._moments)
        self._refused_at: dict[str, float] = {}  # each controller's last press that did not count
        self._cheered = self._tempted = False
        self.menu = Menu(app, self._rows, across=True)

    @property
    def tune(self) -> Tune | None:
        return Tune.PODIUM

    @property
    def has_room_for_news(self) -> bool:
        return self.app.now >= self._since + NEWS_AFTER

    def speech_area(self, canvas: Canvas) -> FRect:
        """Where the menu will be, and then beside it."""
        safe, height = canvas.safe.move(0, -6), canvas.top_strip.height - 12
        if self.app.now < self._since + APPLAUSE:
            return box((safe.width - _BOARD_WIDTH - 24, height), safe.bottomleft, "bottomleft")
        return box((_BOARD_WIDTH, height), safe.bottomright, "bottomright")

    def has_room_beside_speech(self, news: News) -> bool:
        return True

    def press(self, intent: Intent, controller: str) -> None:
        now = self.app.now
        if now < self._counts_from(controller):
            self._refused_at[controller] = now
            return
        self._moments_due = False
        if intent is Intent.MENU:
            self.app.back()
        else:
            self.menu.press(intent, controller)

    def prompt(self, controller: str) -> Prompt:
        has_won = not set(self._match.hands_of(controller)).isdisjoint(self.ranking[0])
        result: Result | None = "won" if has_won else None
        if self.app.now < self._counts_from(controller):
            return Prompt(self._headline, "none", result)
        row = self.menu.prompt(controller).line
        return Prompt(Phrase("{news} {row}", news=self._headline, row=row), "menus", result)

    def _counts_from(self, controller: str) -> float:
        return max(self._since + APPLAUSE, self._refused_at.get(controller, -inf) + QUIET)

    def update(self) -> None:
        elapsed = self.app.now - self._since
        if not self._cheered and elapsed >= CROWNED:
            self._cheered = True
            self.app.speakers.play(Cue.WIN, animal=self.seats[self.ranking[0][0]].animal)
        if not self._tempted and elapsed >= APPLAUSE and not self._evening.news:
            self._tempted = True
            if self._dealer.mode.onward == REMATCH:
                self.app.commentary.offer(rare(Line.ONE_MORE, Line.ONE_MORE_BED))
        is_busy = self._evening.news or self._evening.reception.questions.own
        if self._moments_due and elapsed >= MOMENTS_AFTER and not is_busy:
            self._show_moments()

    def uncover(self) -> None:
        """A press that was meant for the last moment must not deal again."""
        self._refused_at = dict.fromkeys(self._dealer.party.connected, self.app.now)

    def _rows(self) -> list[Row]:
        moments = [Row(_("Best moments"), self._show_moments)] if self._moments else []
        onward = Row(_(self._dealer.mode.onward), self._rematch)
        return [onward, *moments, Row(_("Lobby"), self.app.back)]

    def _show_moments(self) -> None:
        self._moments_due = False
        self.app.open(BestMoments(self.app, self._moments, self._clips))

    def _rematch(self) -> None:
        """With a controller gone, the lobby is where to sort that out."""
        self.app.back()
        if gone := self._dealer.absent_from(self._match):
            why = Phrase("{animal} is not connected. Wait, or choose Play.", animal=gone[0].called)
            self.app.refuse(why)
        elif self._dealer.can_deal:
            self._deal()

    def draw(self, canvas: Canvas) -> None:
        app, safe = self.app, canvas.safe
        elapsed = app.now - self._since
        draw_backdrop(canvas, app.ambient_time)
        stage = FRect(safe.topleft, (safe.width - _BOARD_WIDTH - 24, safe.height))
        podium = FRect(stage.left, stage.top + 130, stage.width, 730)
        draw_podium(canvas, podium, self.seats, self.ranking, elapsed, app.settings.reduced_motion)
        if not (app.asks_at_the_top or (self.has_room_for_news and self._evening.news)):
            top = stage.centerx, stage.top + 60
            widgets.banner(canvas, str(self._headline), top, 64, max_width=stage.w)
        _draw_scoreboard(canvas, safe.midright, self._dealer.scoreboard)
        if elapsed >= APPLAUSE:
            bar = box(
                (min(stage.width, 1100), ROW_HEIGHT), stage.move(0, -6).midbottom, "midbottom"
            )
            self.menu.draw_across(canvas, bar)

    @property
    def _headline(self) -> Phrase:
        if (team := winning_team(self._match.sight, self.ranking)) is not None:
            return team_wins(team)
        winners = {self.seats[hand].animal: self.seats[hand].called for hand in self.ranking[0]}
        if len(winners) > 1:
            return Phrase("A shared win!")
        return Phrase("{animal} wins!", animal=winners.popitem()[1])


def _draw_scoreboard(canvas: Canvas, right: tuple[float, float], scoreboard: Scoreboard) -> None:
    awards: list[tuple[widgets.Icon, str, str, Sequence[Animal]]] = []
    if scoreboard.fastest:
        seconds, score = scoreboard.fastest
        awards.append(("bolt", _("Fastest grab"), f"{1000 * seconds:.0f} ms", [score.seat.animal]))
    fouls, foulers = scoreboard.most_fouls
    if fouls:
        awards.append(("cross", _("Most fouls"), str(fouls), foulers))
    scores = scoreboard.standings(MOST_HANDS)
    height = 150 + len(scores) * _LINE + len(awards) * _AWARD
    inside = widgets.panel(canvas, box((_BOARD_WIDTH, height), right, "midright")).inflate(-16, 0)
    canvas.text(_("Wins tonight"), inside.move(0, 6).midtop, 44, INK, "midtop", inside.width)
    y = inside.top + 100
    for score in scores:
        animal, wins, name = score.seat.animal, score.wins, canvas.shortened(score.label, 220)
        draw_animal(canvas, animal, (inside.left + 30, y), _LINE, anchor="center")
        canvas.text(name, (inside.left + 72, y), 34, INK, "midleft", 220)
        canvas.text(str(wins), (inside.right, y), 40, INK if wins else FADED, "midright")
        if wins:
            widgets.icon(canvas, "star", (inside.right - 84, y), 46)
        y += _LINE
    for symbol, name, figure, animals in awards:
        tile = box((inside.width, _AWARD - 6), (inside.centerx, y - _LINE / 2 + 8), "midtop")
        row = widgets.slab(canvas, tile)
        widgets.icon(canvas, symbol, (row.left + 22, row.centery), 52)
        canvas.text(name, (row.left + 58, row.centery - 18), 24, FADED, "midleft", 220)
        canvas.text(figure, (row.left + 58, row.centery + 15), 32, INK, "midleft")
        step = min(50, 80 / max(1, len(animals) - 1))
        for number, animal in enumerate(animals):
            place = row.right - 26 - number * step, row.centery
            draw_animal(canvas, animal, place, 64, anchor="center")
        y += _AWARD
