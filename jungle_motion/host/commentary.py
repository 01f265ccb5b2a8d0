"""What the totem says during a game, and when it keeps quiet.

It hears only the happenings, which never tell whether cards match, and nothing waits for it.
"""

from collections.abc import Callable, Iterable
from math import inf

from jungle_motion.host.lines import Line, about
from jungle_motion.host.remarks import Race, Remark, on_a_foul, on_a_win, passing, rare
from jungle_motion.host.speech import Speech
from jungle_motion.referee import happenings
from jungle_motion.referee.happenings import Happening
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Judged
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.settings import Settings

QUIET = 15.0  # A passing remark needs this many seconds since the last line began.
AFTER_THE_CROWD = 0.6  # A remark on a verdict waits this long.

_CARDS = {line for line in Line if line.name.startswith("CARD_")}
# These ask for something at once, and would mislead when the next card has come up.
_URGENT_CARDS = {Line.CARD_IN, Line.CARD_HANDS}
_URGING = _URGENT_CARDS | {line for line in Line if line.name.startswith("DAWDLE_")}


class Commentary:
    """It lasts the evening, and follows one game at a time."""

    def __init__(self, speech: Speech, settings: Settings) -> None:
        self._speech, self._settings = speech, settings
        self._game: tuple[Setup, Callable[[], Ledger]] | None = None
        self._race = Race()
        self._short_game = ""
        self._last_winners: set[tuple[str, str]] = set()

    def follow(self, setup: Setup, ledger: Callable[[], Ledger]) -> None:
        self._game, self._race = (setup, ledger), Race()

    def stop(self) -> None:
        self._game = None

    def hear(self, happening: Happening) -> None:
        if not self._game:
            return
        setup, ledger = self._game
        match happening:
            case happenings.Dealt():
                self._open(setup)
            case happenings.CardCameUp() if self._saying in _URGING:
                self._speech.hush()
            case happenings.SpecialCameUp(card=card):
                self._explain(card)
            case happenings.LastCard():
                self.offer(passing(Line.LAST_CARD, Line.LAST_CARD_KNEES))
            case happenings.Dawdling(seat=seat) if seat:
                own = about(seat.animal, "DAWDLE")
                self.offer(rare(own), passing(Line.DAWDLE_MOSS, Line.DAWDLE_SNAIL))
            case happenings.ShortGameBegan(name=name):
                self._introduce(name)
            case happenings.CameLast():
                if line := Line.__members__.get(f"{self._short_game.upper()}_LOST"):
                    self.offer(rare(line), after=AFTER_THE_CROWD)
            case happenings.Announced(shown=shown):
                self._judge(shown, setup, ledger())
            case happenings.TakenBack():
                self._race = Race()
                self._speech.hush()
            case happenings.GameOver(ranking=ranking):
                self._crown(setup, ranking)

    def offer(self, *remarks: Remark, after: float = 0.0) -> None:
        """Makes the first that it may, in the words that it has gone longest without."""
        speech, said_at = self._speech, self._speech.said_at
        is_rested = speech.now >= max(said_at.values(), default=-inf) + QUIET
        for remark in remarks if self._settings.remarks else ():
            lines = min(remark.ways, key=lambda way: said_at.get(way[0], -inf))
            if (remark.is_rare or is_rested) and speech.remark(*lines, after=after):
                return

    @property
    def _saying(self) -> Line | None:
        return self._speech.utterance.line if self._speech.utterance else None

    def _open(self, setup: Setup) -> None:
        """With one rule that this game has and that has not been said tonight, or a greeting.

        The first game has enough to learn without feints.
        """
        rules = [Line.RULE_BUBBLE] * any(setup.options.bubbles)
        rules += [Line.CARD_THREE_COLOURS] * (len(setup.seats) == 3)
        rules += [Line.RULE_FEINT] * (setup.house.feints and bool(self._last_winners))
        if new := self._unexplained(rules):
            self._speech.say_next(new[0])
        else:
            self.offer(passing(Line.START_EYES, Line.START_GENTLE, Line.START_CLEAN))

    def _unexplained(self, lines: Iterable[Line | None]) -> list[Line]:
        new = [line for line in lines if line and line not in self._speech.said_at]
        return new if self._settings.card_help else []

    def _explain(self, card: Special) -> None:
        """While another card is being explained, this one waits for its next showing."""
        for line in self._unexplained([Line.__members__.get(f"CARD_{card.name}")]):
            if line in _URGENT_CARDS or self._saying not in _CARDS:
                self._speech.say(line)

    def _introduce(self, name: str) -> None:
        """How to play, the first time, and after that only the word of command."""
        self._short_game = name
        self._speech.hush()
        how, word = (Line.__members__.get(name.upper() + end) for end in ("_HOW", ""))
        if line := next(iter(self._unexplained([how])), word):
            self._speech.say(line)

    def _judge(self, shown: Judged, setup: Setup, ledger: Ledger) -> None:
        verdict, on_the_race = shown.verdict, self._race.after_a_verdict(ledger)
        if ledger.over or ledger.verdicts[-1:] != (verdict,):
            return
        remarks = on_the_race
        if verdict.outcome is Outcome.FOUL:
            remarks = [*on_a_foul(ledger.verdicts, setup.seats, shown.cards)]
        elif verdict.outcome is Outcome.WIN and verdict.reason is not Reason.CHALLENGE:
            remarks += on_a_win(ledger.verdicts)
            remarks.sort(key=lambda remark: not remark.is_rare)
        self.offer(*remarks, after=AFTER_THE_CROWD)

    def _crown(self, setup: Setup, ranking: Ranking) -> None:
        seats = [setup.seats[hand] for hand in ranking[0]]
        winners = {(seat.animal.value, seat.player) for seat in seats}
        own = rare(about(seats[0].animal, "WINNER") if len(winners) == 1 else Line.WINNERS)
        again = [rare(Line.WINNER_AGAIN)] * (len(winners) == 1 and winners == self._last_winners)
        self._last_winners = winners
        self._speech.hush()
        self.offer(*again, own)
