"""What each controller's lights or screen show of its seat."""

from collections.abc import Callable
from typing import NamedTuple

from jungle_motion.controllers.source import Buttons, Result, SeatStatus
from jungle_motion.devices import Device
from jungle_motion.language import Phrase
from jungle_motion.motion.acts import Why
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party.players import Party
from jungle_motion.play.party.questions import Questions
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Choosing, Gathering, Playing, Sight, Tugging
from jungle_motion.rules.rulings import Outcome

NOTICE = 6.0  # seconds


class Prompt(NamedTuple):
    """What a screen tells one player, and which of their buttons it listens to."""

    line: Phrase
    buttons: Buttons = "menus"
    result: Result | None = None


WATCH = Prompt(Phrase("Watch the TV"), "none")
_DOUBTED = Phrase("This phone is late in duels, so its grabs count from when they arrive.")
Prompter = Callable[[str], Prompt | None]  # Given a controller. None: the cards are in play.


class SeatStatuses:
    def __init__(self, party: Party, questions: Questions) -> None:
        self._party, self._questions = party, questions
        self._notices: dict[str, tuple[Phrase, float]] = {}

    def notify(self, controller: str, notice: Phrase, now: float) -> None:
        self._notices[controller] = notice, now + NOTICE

    def at(self, now: float, live: LiveGame | None, prompt: Prompter) -> dict[str, SeatStatus]:
        """By controller."""
        party, host = self._party, self._party.host
        statuses = {
            player.controller: SeatStatus(
                number,
                player.animal,
                player.person.name,
                is_host=player is host,
                ready=player.ready,
                swings=player.swings,
            )
            for number, player in enumerate(party.players)
        }
        if live:
            statuses |= self._in_a_game(live)
        for name, device in party.connected.items():
            if device.has_screen:
                status = statuses.get(name, SeatStatus())
                statuses[name] = self._in_words(status, device, now, live, prompt)
        return statuses

    def _in_a_game(self, live: LiveGame) -> dict[str, SeatStatus]:
        sight, party = live.sight, self._party
        players, statuses = party.by_hand(sight.seats), {}
        for hand, seat in enumerate(sight.seats):
            if not seat.level and hand in players:
                statuses[seat.controller] = SeatStatus(
                    hand,
                    seat.animal,
                    players[hand].person.name,
                    is_host=party.is_host(seat.controller),
                    cards=sight.board.draw[hand] + sight.board.up[hand],
                    swings=seat.swings,
                )
        return statuses

    def _in_words(
        self,
        status: SeatStatus,
        device: Device,
        now: float,
        live: LiveGame | None,
        prompt: Prompter,
    ) -> SeatStatus:
        controller, questions = device.controller, self._questions
        notice, until = self._notices.get(controller, (None, 0.0))
        status = status._replace(notice=notice if now < until else None)
        shown = prompt(controller)
        if live and not shown and status.cards is not None and status.number is not None:
            return _in_play(status, live, status.number)
        # In a pause, the host's buttons work the menu, and do not call a stand-in off.
        benched = None if shown and status.is_host else _benched(live, controller)
        if (question := questions.put_to(controller)) and (shown or not benched):
            return status._replace(asking=question.asking, buttons="menus")
        if questions.waits_for_the_host(controller):
            shown = Prompt(Phrase("Waiting for the host to agree. Flip: never mind"), "flip")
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

    def _without_a_seat(self, live: LiveGame | None) -> Prompt:
        if self._party.has_room:
            return Prompt(Phrase("Press Flip to take a seat"), "flip")
        if self._party.away or (isinstance(live, Match) and live.missing):
            return Prompt(Phrase("The table is full. If you had a seat, press Flip."), "flip")
        return Prompt(Phrase("The table is full. You can sit down when someone leaves."), "none")


def _benched(live: LiveGame | None, controller: str) -> Prompt | None:
    """If a bot is standing in for this controller's player."""
    if not isinstance(live, Match):
        return None
    hands = [hand for hand in live.hands_of(controller) if live.sight.seats[hand].level]
    if any(map(live.is_benched, hands)):
        return Prompt(Phrase("A bot is playing your cards. Press Flip to take them back."), "flip")
    if hands:
        return Prompt(Phrase("A bot is playing your cards, until the next verdict."), "none")
    return None


def _in_play(status: SeatStatus, live: LiveGame, hand: int) -> SeatStatus:
    (line, turn), result = _what_to_do(live, hand), _result(live.sight, hand)
    return status._replace(
        line=_RESULTS[result] if result else line,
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


def _what_to_do(live: LiveGame, hand: int) -> tuple[Phrase, bool]:
    """And whether that takes the flip button."""
    sight = live.sight
    phase, turn = sight.phase, sight.board.turn
    if isinstance(phase, Choosing) and phase.winner == hand:
        return Phrase("Flip to choose"), True
    if isinstance(phase, Tugging) and hand in phase.hands:
        if sight.seats[hand].swings:
            return Phrase("Tug of war: shake!"), False
        return Phrase("Tug of war: hammer Flip!"), True
    by_hand = live.game.setup.house.flipping is not Flipping.AUTOMATIC
    is_open = isinstance(phase, Playing) and not phase.pausing and hand not in phase.flipping
    if not (by_hand and is_open) or turn is None:
        return WATCH.line, False
    if turn == hand:
        return Phrase("Your turn: flip!"), True
    return Phrase("{animal} flips next", animal=sight.seats[turn].called), False


_RESULTS = {
    "won": Phrase("You won it!"),
    "lost": Phrase("Too slow!"),
    "fouled": Phrase("Oops, a foul!"),
}


def _result(sight: Sight, hand: int) -> Result | None:
    if not isinstance(sight.phase, Gathering):
        return None
    verdict = sight.phase.verdict
    if hand == verdict.hand and verdict.outcome is Outcome.FOUL:
        return "fouled"
    if hand in verdict.losers:
        return "lost"
    return "won" if hand == verdict.hand and verdict.outcome is Outcome.WIN else None
