"""After a game: the podium, everyone's title, the queue, the best moments, and a rematch."""

from collections.abc import Callable
from math import inf

from pygame import FRect

from jungle_motion.controllers.source import Result
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import GOLD
from jungle_motion.drawing.results.podium import CROWNED, draw_podium
from jungle_motion.drawing.results.teams import team_of, team_wins, winning_team
from jungle_motion.host.lines import Line
from jungle_motion.host.remarks import rare
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.evening import Evening
from jungle_motion.play.feedback.news import News
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes.mode import REMATCH
from jungle_motion.play.records.rivalries import Rivalry, rivalries
from jungle_motion.play.replays.highlights import highlights
from jungle_motion.play.replays.playback import Playback
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.match import honours
from jungle_motion.ui.menus.menu import ROW_HEIGHT, Menu, Row
from jungle_motion.ui.overlays.queue_strip import changeover_height, draw_changeover
from jungle_motion.ui.replays.best_moments import BestMoments
from jungle_motion.ui.replays.clip_saver import ClipSaver
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.music import Tune

APPLAUSE = 3.0  # No press counts for this many seconds.
QUIET = 0.5  # After that, a controller must have been left alone for this long.
MOMENTS_AFTER = 6.0  # The best moments begin by themselves, unless someone has used the menu.
TO_READ = 1.5  # They wait this much longer for each title beyond the second.
NEWS_AFTER = 2.0  # The winner's name has the top of the screen until then.
EACH_RIVALRY = 3.0  # seconds on the screen, if there are several
_RIVALRY = 56


class Results(Scene):
    welcomes_latecomers = True

    def __init__(self, app: App, evening: Evening, match: Match, deal: Callable[[], None]) -> None:
        super().__init__(app)
        self._evening, self._match, self._deal = evening, match, deal
        self._dealer = evening.dealer
        self.seats, self.ranking = match.sight.seats, match.ledger.ranking
        self._since = app.now
        players = evening.party.by_hand(match.game.setup.seats)
        self._rivalries = rivalries(evening.store.records, players, self.ranking)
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
        """Where the menu will be, and then at the foot of the board."""
        stage = self._stage(canvas)
        size = stage.width - 8, canvas.top_strip.height - 12
        if self.app.now < self._since + APPLAUSE:
            return box(size, stage.move(0, -2).bottomleft, "bottomleft")
        return box((honours.WIDTH, size[1]), (canvas.safe.right, stage.bottom - 2), "bottomright")

    def _stage(self, canvas: Canvas) -> FRect:
        """What the board and the queue leave."""
        safe, queue = canvas.safe, changeover_height(self._dealer.party, self._dealer.aftermath)
        return FRect(safe.topleft, (safe.width - honours.WIDTH - 16, safe.height - queue))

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
        is_quiet = not (self._evening.news or self.app.speech.speaking)
        if not self._tempted and elapsed >= APPLAUSE and is_quiet:
            self._tempted = True
            if self._dealer.mode.onward == REMATCH:
                self.app.commentary.offer(rare(Line.ONE_MORE, Line.ONE_MORE_BED))
        questions = self._evening.reception.questions.own.values()
        is_busy = self._evening.news or not all(question.is_a_poll for question in questions)
        due = MOMENTS_AFTER + TO_READ * (len(self._dealer.aftermath.titles) - 2)
        if self._moments_due and elapsed >= due and not is_busy:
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
        aftermath, party = self._dealer.aftermath, self._dealer.party
        stage = self._stage(canvas)
        if height := changeover_height(party, aftermath):
            queue = box((safe.width, height), safe.midbottom, "midbottom")
            draw_changeover(canvas, queue, party, aftermath)
        podium = FRect(stage.left, stage.top + 130, stage.width, min(730, stage.height - 230))
        if rivalry := self._rivalry:
            podium = FRect(podium.left, podium.top + _RIVALRY, podium.w, podium.h - _RIVALRY)
        teams, calm = team_of(self._match.sight, 0) is not None, app.settings.reduced_motion
        draw_podium(canvas, podium, self.seats, self.ranking, elapsed, calm, teams)
        if rivalry and not app.asks_at_the_top:
            _draw_rivalry(canvas, FRect(stage.left, stage.top + 124, stage.w, _RIVALRY), rivalry)
        if not (app.asks_at_the_top or (self.has_room_for_news and self._evening.news)):
            top = stage.centerx, stage.top + 60
            widgets.banner(canvas, str(self._headline), top, 64, max_width=stage.w)
        board = box((honours.WIDTH, stage.height), safe.topright, "topright")
        honours.draw_honours(canvas, board, self._dealer.scoreboard, aftermath.titles)
        if elapsed >= APPLAUSE:
            bar = box(
                (min(stage.width, 1100), ROW_HEIGHT), stage.move(0, -6).midbottom, "midbottom"
            )
            self.menu.draw_across(canvas, bar)

    @property
    def _rivalry(self) -> Rivalry | None:
        turn = int((self.app.now - self._since) / EACH_RIVALRY)
        return self._rivalries[turn % len(self._rivalries)] if self._rivalries else None

    @property
    def _headline(self) -> Phrase:
        if (team := winning_team(self._match.sight, self.ranking)) is not None:
            return team_wins(team)
        winners = {self.seats[hand].animal: self.seats[hand].called for hand in self.ranking[0]}
        if len(winners) > 1:
            return Phrase("A shared win!")
        return Phrase("{animal} wins!", animal=winners.popitem()[1])


def _draw_rivalry(canvas: Canvas, area: FRect, rivalry: Rivalry) -> None:
    one, other = (canvas.shortened(p.label, area.width / 5) for p in (rivalry.one, rivalry.other))
    text = _("All time: {one} {wins} – {losses} {other}")
    line = text.format(one=one, wins=rivalry.wins, losses=rivalry.losses, other=other)
    widgets.pill(canvas, line, area.midtop, 34, GOLD, "midtop", area.width)
