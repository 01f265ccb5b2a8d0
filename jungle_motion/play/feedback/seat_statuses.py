"""What each controller's lights or screen show of its seat."""

from collections.abc import Callable
from typing import NamedTuple

from jungle_motion.controllers.source import Buttons, Result, SeatStatus
from jungle_motion.gamekit.kind import WATCH_THE_TV, game_in_sight
from jungle_motion.language import Phrase
from jungle_motion.motion.acts import Why
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.feedback.news import NewLevel
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party.audience import Audience
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.questions import Questions
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.happenings import Announced, Happening
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Judged, Playing
from jungle_motion.rules.rulings import Outcome

NOTICE = 6.0  # seconds


class Prompt(NamedTuple):
    """What a screen tells one player, and which of their buttons it listens to."""

    line: Phrase
    buttons: Buttons = "menus"
    result: Result | None = None


WATCH = Prompt(WATCH_THE_TV.line, "none")
_DOUBTED = Phrase("This phone is late in duels, so its grabs count from when they arrive.")
Prompter = Callable[[str], Prompt | None]  # Given a controller. None: the cards are in play.


class SeatStatuses:
    def __init__(self, dealer: Dealer, questions: Questions, audience: Audience) -> None:
        self._dealer, self._party = dealer, dealer.party
        self._questions, self._audience = questions, audience
        self._notices: dict[str, tuple[Phrase, float]] = {}
        self._now = 0.0
        self._announced: Judged | None = None

    def hear(self, happening: Happening) -> None:
        match happening:
            case Announced(shown=shown):
                self._announced = shown
            case NewLevel(player=player, level=level):
                self.notify(player.controller, Phrase("New level: {level}", level=level.called))

    def notify(self, controller: str, notice: Phrase) -> None:
        self._notices[controller] = notice, self._now + NOTICE

    def at(self, now: float, live: LiveGame | None, prompt: Prompter) -> dict[str, SeatStatus]:
        """By controller."""
        party, host, self._now = self._party, self._party.host, now
        statuses = {
            player.controller: SeatStatus(
                None if player in party.queue else number,
                party.shown_as(player),
                player.person.name,
                is_host=player is host,
                ready=player.ready,
                swings=player.swings,
                place=party.place_of(player),
                nickname=player.nickname,
                badge=self._badge(player),
            )
            for number, player in enumerate((*party.players, *party.queue))
        }
        in_the_game = self._in_a_game(live) if live else {}
        statuses |= in_the_game
        for name, device in party.connected.items():
            if device.has_screen:
                status = statuses.get(name, SeatStatus())
                statuses[name] = self._in_words(status, name, name in in_the_game, live, prompt)
        return statuses

    def _badge(self, player: Player) -> Phrase | None:
        aftermath = self._dealer.aftermath
        if animal := aftermath.played_as.get(player):
            title = aftermath.titles[animal]
            return Phrase("“{title}” {why}", title=title.name, why=title.why)
        if any(swap.sits_down is player for swap in aftermath.swaps):
            return Phrase("Your wait is over: you play in the next game.")
        if player.fan_points and player in self._party.queue:
            return Phrase("Fan points: {points}", points=str(player.fan_points))
        return None

    def _in_a_game(self, live: LiveGame) -> dict[str, SeatStatus]:
        sight, party = live.sight, self._party
        players, statuses = party.by_hand(sight.seats), {}
        for hand, seat in enumerate(sight.seats):
            if not seat.bot and hand in players:
                statuses[seat.controller] = SeatStatus(
                    hand,
                    seat.animal,
                    players[hand].person.name,
                    is_host=party.is_host(seat.controller),
                    cards=sight.board.cards_left(hand),
                    swings=seat.swings,
                    nickname=players[hand].nickname,
                )
        return statuses

    def _in_words(
        self,
        status: SeatStatus,
        controller: str,
        plays: bool,
        live: LiveGame | None,
        prompt: Prompter,
    ) -> SeatStatus:
        questions = self._questions
        notice, until = self._notices.get(controller, (None, 0.0))
        status = status._replace(notice=notice if self._now < until else None)
        shown = prompt(controller)
        if live and not shown and plays and status.number is not None:
            return _in_play(status, live, status.number, self._announced)
        # In a pause, the host's buttons work the menu, and do not call a stand-in off.
        benched = None if shown and status.is_host else _benched(live, controller)
        waiting = self._audience.includes(controller)
        if (question := questions.put_to(controller)) and waiting:
            buttons: Buttons = "menus" if status.is_host else "flip"
            line = self._place_of(waiting) if question.is_a_poll else None
            return status._replace(asking=question.asking, buttons=buttons, line=line)
        if question and (shown or not benched):
            return status._replace(asking=question.asking, buttons="menus")
        if questions.waits_for_the_host(controller):
            shown = Prompt(Phrase("Waiting for the host to agree. Flip: never mind"), "flip")
        elif waiting:
            if not (shown and works_the_menus(self._dealer, waiting)):
                shown = self._while_waiting(waiting)
        elif status.number is None and not benched:
            shown = self._without_a_seat(live)
        elif benched and not (shown and shown.buttons != "none"):
            shown = benched
        elif not shown:
            booked = Prompt(Phrase("Your seat is booked: you play in the next game."), "none")
            player = self._party.holding(controller)
            takes_turns = live and mode_named(live.game.setup.mode).solo
            shown = booked if player and not (player.sitting_out or takes_turns) else WATCH
        return status._replace(**shown._asdict())

    def _place_of(self, player: Player) -> Phrase:
        place = self._party.place_of(player)
        return Phrase("You are number {place} in the queue.", place=str(place))

    def _while_waiting(self, player: Player) -> Prompt:
        aftermath, news = self._dealer.aftermath, self._audience.backed_by(player)
        if won := aftermath.winnings.get(player):
            news = Phrase("Well backed: +{points}!", points=str(won))
        elif any(swap.gets_up is player for swap in aftermath.swaps):
            news = Phrase("The last two make room.")
        line = self._place_of(player)
        line = Phrase("{news} {row}", news=news, row=line) if news else line
        if self._audience.is_applauding:
            return Prompt(line, "none", "won" if won else None)
        return Prompt(Phrase("{news} {row}", news=line, row=Phrase("Flip: more")), "flip")

    def _without_a_seat(self, live: LiveGame | None) -> Prompt:
        if self._party.has_room:
            return Prompt(Phrase("Press Flip to take a seat"), "flip")
        if not self._party.is_full:
            return Prompt(Phrase("The table is full. Press Flip to join the queue."), "flip")
        if self._party.away or (isinstance(live, Match) and live.missing):
            return Prompt(Phrase("The table is full. If you had a seat, press Flip."), "flip")
        return Prompt(Phrase("The table and the queue are full."), "none")


def works_the_menus(dealer: Dealer, waiting: Player) -> bool:
    """Whether a waiting phone has a screen's own buttons. A pause gives each only what it may."""
    return bool(dealer.match) or dealer.mode.solo or waiting is dealer.party.host


def _benched(live: LiveGame | None, controller: str) -> Prompt | None:
    """If a bot is standing in for this controller's player."""
    if not isinstance(live, Match):
        return None
    hands = [hand for hand in live.hands_of(controller) if live.sight.seats[hand].bot]
    if any(map(live.is_benched, hands)):
        return Prompt(Phrase("A bot is playing your cards. Press Flip to take them back."), "flip")
    if hands:
        return Prompt(Phrase("A bot is playing your cards, until the next verdict."), "none")
    return None


def _in_play(status: SeatStatus, live: LiveGame, hand: int, announced: Judged | None) -> SeatStatus:
    setup, sight = live.game.setup, live.sight
    line, turn = game_in_sight(setup, sight).instruction(sight, setup, hand)
    if isinstance(game := sight.phase, ShortGame) and hand in game.hands:
        if sight.now < game.starts:
            line, turn = Phrase("Get ready… {instruction}", instruction=line), False
        elif sight.now >= min(game.ends, game.done_at(hand)):
            line, turn = WATCH_THE_TV
    result = (
        _result(announced.verdict, hand)
        if announced and announced.since == sight.phase.since
        else None
    )
    if result:
        came_last = result == "lost" and announced and announced.verdict.challenge
        line = Phrase("You came last!") if came_last else _RESULTS[result]
    return status._replace(
        line=line,
        notice=status.notice or _hindrance(live, hand),
        turn=turn,
        result=result,
        buttons="game",
    )


def _hindrance(live: LiveGame, hand: int) -> Phrase | None:
    """Why this hand's last grab did not count, or why its next may count for less."""
    sight = live.sight
    why = next((each.why for each in sight.set_aside if each.hand == hand), None)
    is_cheering = why is Why.NOT_NOW and not isinstance(sight.phase, Playing)
    if why and not is_cheering:
        return why.called
    return Phrase("Late in duels") if isinstance(live, Match) and hand in live.doubted else None


_RESULTS = {
    "won": Phrase("You won it!"),
    "lost": Phrase("Too slow!"),
    "fouled": Phrase("Oops, a foul!"),
}


def _result(verdict: Verdict, hand: int) -> Result | None:
    if hand == verdict.hand and verdict.outcome is Outcome.FOUL:
        return "fouled"
    if hand in verdict.losers:
        return "lost"
    return "won" if hand == verdict.hand and verdict.outcome is Outcome.WIN else None
