"""Before each game of a cup: the standings, and the twist that comes next."""

from pygame import FRect

from jungle_motion.button_names import flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import ease_in_out, progress
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, FADED, GOLD, INK, RED, TEAL
from jungle_motion.drawing.results.podium import draw_medal
from jungle_motion.host.lines import Line
from jungle_motion.host.remarks import rare
from jungle_motion.language import Phrase, _, ngettext
from jungle_motion.names import short_name
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.match.lineup import seat_for
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.keeper import CupKeeper
from jungle_motion.play.modes.cup.twists import twist_named
from jungle_motion.storage.cup import ABSENT, FEWEST_GAMES, MOST_GAMES, Ballot, Cup, Entrant
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row, cycled
from jungle_motion.ui.modes.between_games import BetweenGames, ShowMatch
from jungle_motion.ui.modes.pictures import draw_picture
from jungle_motion.ui.overlays.queue_strip import draw_queue, queue_height

_MOST_LINES = 8
_COUNTING = 0.4, 1.2  # The last game's points are added from then, for that many seconds.


class Standings(BetweenGames):
    def __init__(self, app: App, dealer: Dealer, show: ShowMatch) -> None:
        super().__init__(app, dealer, show)
        self._keeper = dealer.keeper(CupKeeper)
        self._left = dealer.game_to_finish()
        if not self._left and self.cup.played == len(self.cup.twists) - 1:
            app.speech.hush()
            app.commentary.offer(rare(Line.CUP_FINAL))

    @property
    def cup(self) -> Cup:
        return self._keeper.cup

    @property
    def heading(self) -> str:
        cup = self.cup
        if self._left:
            names = self.dealer.players_of(self._left)
            return str(Phrase("Resume the game of {names}", names=names))
        if cup.played == len(cup.twists) - 1:
            return _("The final: points count double")
        text = _("The cup: game {number} of {games}")
        return text.format(number=cup.played + 1, games=len(cup.twists))

    def rows(self) -> list[Row]:
        games = len(self.cup.twists)
        if self.cup.played:
            other = Row(
                _("New cup"), lambda: self._draw_anew(games), None, long_press=True, host_only=True
            )
        else:
            more = cycled(range(FEWEST_GAMES, MOST_GAMES + 1), games, 1)
            other = Row(_("Games: {games}").format(games=games), lambda: self._draw_anew(more))
        return [Row(_("Resume") if self._left else _("Play"), self.play), other]

    def play(self, round: int = 0) -> None:
        self._keeper.enter()
        super().play(round)

    def close(self) -> None:
        self._keeper.forget_the_draw()

    def _draw_anew(self, games: int) -> None:
        self._keeper.start_afresh(games)
        self._left = None

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        seats = [seat_for(player, player.device) for player in self.dealer.party.playing]
        cup, present = standings.with_entrants(self.cup, seats)
        behind = [present[hand] for hand in standings.trailing(cup, present)]
        board = FRect(area.topleft, (area.width * 0.56, area.height))
        self._draw_standings(canvas, widgets.panel(canvas, board), cup, present, behind)
        rest = FRect(board.right + 20, area.top, area.width - board.width - 20, area.height)
        if height := queue_height(self.dealer.party):
            rest.height -= height + 8
            self._draw_queue(
                canvas, box((rest.width, height), board.move(20, 0).bottomright, "bottomleft")
            )
        self._draw_twist(canvas, rest)

    def _draw_queue(self, canvas: Canvas, area: FRect) -> None:
        party, cup = self.dealer.party, self.cup
        points = {entrant.player: str(standings.points(cup, entrant)) for entrant in cup.entrants}
        figures = {player: points[player.id] for player in party.queue if player.id in points}
        heading = _("The queue, with cup points") if figures else _("The queue")
        draw_queue(canvas, area, party, heading, figures, {})

    def _draw_standings(
        self, canvas: Canvas, area: FRect, cup: Cup, present: list[Entrant], behind: list[Entrant]
    ) -> None:
        lines, place = [], 1
        for level in standings.ranking(cup):
            lines += [(place, cup.entrants[number]) for number in level]
            place += len(level)
        # Those who have left give way to those who are playing.
        here = [line for line in lines if any(line[1] is entrant for entrant in present)]
        gone = [line for line in lines if line not in here][: _MOST_LINES - len(here)]
        shown = [line for line in lines if line in here or line in gone]
        note = box((area.width - 20, 84), area.move(0, -6).midbottom, "midbottom")
        pitch = min(150, (note.top - area.top - 8) / max(1, len(shown)))
        top = (area.top + note.top - pitch * len(shown)) / 2
        most = max((standings.points(cup, entrant) for entrant in cup.entrants), default=0)
        for number, (place, entrant) in enumerate(shown):
            line = FRect(area.left + 6, top + number * pitch, area.width - 18, pitch)
            playing, helped = (place, entrant) in here, entrant in behind
            self._draw_line(canvas, line, cup, entrant, place, most, playing, helped)
        canvas.paragraph(_note(cup, behind), note, 34, RED if behind else FADED, heavy=True)

    def _draw_line(
        self,
        canvas: Canvas,
        line: FRect,
        cup: Cup,
        entrant: Entrant,
        place: int,
        most: int,
        playing: bool,
        helped: bool,
    ) -> None:
        size, y = min(line.height - 6, 112), line.centery
        total = standings.points(cup, entrant)
        latest = standings.game_points(cup, cup.played - 1, entrant.places[-1]) if cup.played else 0
        counted = ease_in_out(progress(self.elapsed - _COUNTING[0], _COUNTING[1]))
        so_far = total if self.app.settings.reduced_motion else total - latest * (1 - counted)
        left = line.left
        if cup.played:
            draw_medal(canvas, (left + 32, y), 64, place)
            left += 70
        left = draw_face(canvas, entrant.animal, (left + size / 2, y), size).right + 12
        bar = FRect(left, y + size * 0.14, line.right - 190 - left, size * 0.28)
        name = short_name(entrant.name) or entrant.animal.label
        name = canvas.shortened(name, bar.width - (60 if playing else 160))
        if not playing:
            name = _("{name} (away)").format(name=name)
        ink, above = INK if playing else FADED, (left + 4, y - size * 0.2)
        named = canvas.text(
            name, above, max(32, size * 0.42), ink, "midleft", bar.width - 60 * playing
        )
        if helped:
            widgets.icon(canvas, "heart", (named.right + 32, named.centery), 44)
        widgets.meter(canvas, bar, so_far / max(most, 1), ANIMAL_COLOURS[entrant.animal])
        canvas.text(str(round(so_far)), (line.right, y), min(size * 0.8, 68), ink, "midright", 90)
        if latest:
            widgets.pill(canvas, f"+{latest}", (line.right - 138, y), 30, GOLD)
        elif playing and cup.played and not any(place != ABSENT for place in entrant.places):
            widgets.pill(canvas, _("New"), (line.right - 138, y), 24, TEAL)

    def _draw_twist(self, canvas: Canvas, area: FRect) -> None:
        cup = self.cup
        twist = twist_named(cup.twists[cup.played])
        inside = widgets.slab(canvas, area, twist.picture.colour)
        for game in range(len(cup.twists)):
            spot = inside.centerx + (game - (len(cup.twists) - 1) / 2) * 84, inside.top + 52
            if game < cup.played:
                widgets.tick(canvas, spot, 60)
            elif game == len(cup.twists) - 1:
                widgets.icon(canvas, "trophy", spot, 72)
            else:
                widgets.pill(canvas, str(game + 1), spot, 36, GOLD if game == cup.played else CREAM)
        words = box((inside.width, 170), inside.move(0, -8).midbottom, "midbottom")
        ballot = cup.ballot if cup.ballot and cup.ballot.game == cup.played else None
        has_voters = any(player.device.has_screen for player in self.dealer.party.queue)
        plank = box((inside.width, 84), words.move(0, -8).midtop, "midbottom")
        stage = FRect(inside.left, inside.top + 100, inside.width, plank.top - inside.top - 90)
        if ballot and (ballot.votes or has_voters):
            stage.width *= 0.5
            _draw_ballot(canvas, stage.move(stage.width, 0), ballot, cup.twists[cup.played])
        stage = box((min(stage.width, stage.height * 1.25), stage.height), stage.center)
        draw_picture(canvas, stage, twist.picture, True, self.app.ambient_time, headroom=True)
        widgets.board(canvas, plank, TEAL)
        middle = plank.move(0, -4).center
        canvas.text(_(twist.title), middle, 52, GOLD, max_width=plank.width - 50, outline=INK)
        button = flip_buttons(player.device for player in self.dealer.party.people)
        about = _(twist.about).format(button=button)
        canvas.paragraph(about, widgets.slab(canvas, words), 38, INK, heavy=True)


def _draw_ballot(canvas: Canvas, area: FRect, ballot: Ballot, leader: str) -> None:
    sheet = box((area.width, 64 + 44 * len(ballot.twists)), area.move(0, -8).center)
    inside = widgets.slab(canvas, sheet)
    canvas.text(_("The queue votes"), inside.midtop, 28, FADED, "midtop", inside.width)
    for number, name in enumerate(ballot.twists):
        y, ink = inside.top + 62 + 44 * number, RED if name == leader else INK
        title = canvas.shortened(_(twist_named(name).title), inside.width - 30)
        canvas.text(title, (inside.left, y), 28, ink, "midleft", inside.width - 30)
        canvas.text(str(ballot.count(name)), (inside.right, y), 32, ink, "midright")


def _note(cup: Cup, behind: list[Entrant]) -> str:
    if not behind:
        best = ", ".join(str(standings.game_points(cup, cup.played, n)) for n in (1, 2, 3))
        return _("Points for first, second and third: {points}").format(points=best)
    text = ngettext(
        "Comeback: {name} gets fewer cards and a forgiven foul",
        "Comeback: {name} and the other last players get fewer cards and a forgiven foul",
        len(behind),
    )
    return text.format(name=short_name(behind[0].name) or behind[0].animal.label)
