"""Before a drill, how to play it; after one, the score."""

from statistics import median

from pygame import FRect

from jungle_motion.button_names import how_to_grab
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.easing import ease_out, progress
from jungle_motion.drawing.palette import CREAM, FADED, GOLD, INK, RED, TEAL
from jungle_motion.drawing.results.confetti import draw_confetti
from jungle_motion.drawing.results.words import milliseconds
from jungle_motion.games.drill.ledger import FOUL_POINTS, PLAYER, DrillLedger, points
from jungle_motion.games.drill.pairs import matches_in
from jungle_motion.language import _
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.match.lineup import seat_for
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import drill
from jungle_motion.rules.cards import parse_pile
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.modes.between_games import ForOne, ShowMatch
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.music import Tune


class DrillIntro(ForOne):
    @property
    def heading(self) -> str:
        return _("A minute of look-alikes")

    def rows(self) -> list[Row]:
        return [Row(_("Play"), self.play), *self.turn_rows()]

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        player = self.player
        grab = how_to_grab([seat_for(player, player.device)])
        lessons = (
            ("10g 10o", _("The same: {grab}").format(grab=grab), _("The quicker, the more points")),
            (
                "10g 11o",
                _("Nearly the same: hold still"),
                _("A wrong grab costs {points} points").format(points=-FOUL_POINTS),
            ),
        )
        width = area.width / 2 - 12
        for number, (cards, rule, why) in enumerate(lessons):
            sheet = FRect(area.left + number * (width + 24), area.top, width, 520)
            inside = widgets.panel(canvas, sheet).inflate(-16, -16)
            size, (one, other) = min(290, inside.width / 2 - 44), parse_pile(cards)
            y = inside.top + 160
            for side, pair in ((-1, (one, other)), (1, (other, one))):
                spot = inside.centerx + side * (size / 2 + 42), y
                canvas.card(lit_difference(*pair, canvas.px(size)), spot)
            widgets.icon(canvas, "cross" if number else "tick", (inside.centerx, y), 72)
            x, ink = inside.centerx, RED if number else TEAL
            canvas.text(rule, (x, inside.bottom - 86), 52, ink, max_width=inside.width)
            canvas.text(why, (x, inside.bottom - 26), 36, FADED, max_width=inside.width)
        foot = area.centerx - 330, area.bottom + 4
        time = self.app.ambient_time or 0
        draw_animal(canvas, player.animal, foot, 230, Mood.WAVING, time=time)
        best = self.dealer.store.records.score(player.person, drill.NAME)
        text = _("{name}: best score {best}") if best else _("{name}: no score yet")
        line = text.format(name=canvas.shortened(player.label, 260, 36), best=best)
        widgets.pill(
            canvas, line, (foot[0] + 130, foot[1] - 110), 52, CREAM, "midleft", 780, "star"
        )


class DrillResult(ForOne):
    patience = 2.0

    def __init__(self, app: App, dealer: Dealer, show: ShowMatch, match: Match) -> None:
        super().__init__(app, dealer, show, dealer.party.by_hand(match.game.setup.seats)[PLAYER])
        assert isinstance(match.ledger, DrillLedger)
        self._ledger, self._score = match.ledger, match.ledger.board.score
        self._animal = match.game.setup.seats[PLAYER].animal
        self._best_before, self._record = match.best_score, self._score > match.best_score
        app.speakers.play(Cue.FANFARE if self._record else Cue.FINISH)

    @property
    def tune(self) -> Tune | None:
        return Tune.PODIUM

    @property
    def heading(self) -> str:
        text = _("A new best for {name}!") if self._record else _("Time is up, {name}!")
        return text.format(name=self.player.label)

    def rows(self) -> list[Row]:
        return [Row(_("Again"), self.play), *self.turn_rows()]

    def pass_on(self) -> None:
        super().pass_on()
        self.dealer.soloist = self.player
        self.app.swap(DrillIntro(self.app, self.dealer, self._show))

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        time = self.app.ambient_time
        sheet = box((800, 700), (area.centerx + 220, area.centery))
        mood = Mood.WINNING if self._record else Mood.WAVING
        foot = sheet.left - 230, sheet.bottom - 60
        draw_animal(canvas, self.player.animal, foot, 440, mood, time=time or 0)
        title = self.dealer.aftermath.titles[self._animal]
        widgets.pill(canvas, str(title.name), (foot[0], foot[1] + 8), 36, GOLD, "midtop", 440)
        if self._record and time:
            draw_confetti(canvas, area, self.elapsed)
        inside = widgets.panel(canvas, sheet).inflate(-30, -10)
        # The count goes up by tens, as each number is lettered afresh.
        counted = ease_out(progress(self.elapsed, 1.0)) if time else 1
        shown = self._score if counted == 1 else int(self._score * counted) // 10 * 10
        canvas.text(str(shown), (inside.centerx, inside.top + 120), 200, GOLD, outline=INK)
        for number, (symbol, name, figure) in enumerate(self._figures()):
            tile = FRect(inside.left, inside.top + 250 + number * 94, inside.width, 88)
            line = widgets.slab(canvas, tile)
            widgets.icon(canvas, symbol, (line.left + 30, line.centery), 56)
            canvas.text(name, (line.left + 76, line.centery), 40, INK, "midleft", 380)
            canvas.text(figure, line.move(-10, 0).midright, 46, INK, "midright", 200)

    def _figures(self) -> list[tuple[str, str, str]]:
        own = [verdict for verdict in self._ledger.verdicts if points(verdict)]
        times = [verdict.entries[0].reaction for verdict in own if verdict.outcome is Outcome.WIN]
        matches = matches_in(len(self._ledger.pairs))
        best = _("Your best before") if self._record else _("Your best")
        return [
            ("tick", _("Matches grabbed"), f"{len(times)} / {matches}"),
            ("cross", _("Wrong grabs"), str(len(own) - len(times))),
            ("bolt", _("Usual reaction"), milliseconds(median(times)) if times else "–"),
            ("star", best, str(self._best_before or "–")),
        ]
