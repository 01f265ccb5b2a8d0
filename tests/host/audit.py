"""Plays an evening of bots with the totem listening, and finds fault with what it says."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random

from jungle_motion.gamekit.bots.mind import REFLEXES
from jungle_motion.gamekit.kind import all_games
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.games.cards.board import CardBoard
from jungle_motion.host.commentary import Commentary
from jungle_motion.host.speech import Speech, Utterance
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.sight import AnySight, Playing
from jungle_motion.rules.cards import Plain
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import dealt_as_people, next_moment
from jungle_motion.ui.sound.cues import cues_for
from tests.host.witness import Witness

MODES = (
    "family",
    "chaos",
    "little-ones",
    "classic",
    "teams",
    "family",
    "challenges",
    "chaos",
    "family",
)
LONGEST_STEP, BETWEEN_GAMES = 0.25, 8.0
FAULTS = "betrayals", "games held up", "overlaps", "untrue lines", "repeats within 3 minutes"


@dataclass
class Audit:
    faults: list[tuple[str, str]] = field(default_factory=list)  # one of FAULTS, and where
    said: list[Utterance] = field(default_factory=list)
    seconds: float = 0.0


class Listener:
    """The totem and the cues, as the main loop joins them to a game."""

    def __init__(self) -> None:
        self.speech = Speech()
        self._commentary = Commentary(self.speech, Settings())

    def follow(self, game: Game) -> None:
        self._game, self._watcher = game, Watcher(game.setup)
        self._commentary.follow(game.setup, self._ledger)

    def _ledger(self) -> Ledger:
        self.has_peeked = True  # The ledger knows which cards match.
        return self._game.referee.ledger

    def hear(self, sight: AnySight, began: float) -> object:
        """Returns all that can be heard to change."""
        self.has_peeked = False
        self.speech.update(began + sight.now)
        happened = self._watcher.new_in(sight)
        for happening in happened:
            self._commentary.hear(happening)
        return [cue for each in happened for cue in cues_for(each)], self.speech.utterance


def with_the_opposite_cards(sight: AnySight) -> AnySight:
    """If there is something to grab for, no two symbols are the same. If not, they all are."""
    board, phase = sight.board, sight.phase
    if not (isinstance(board, CardBoard) and isinstance(phase, Playing)):
        return sight
    tops = tuple(
        top._replace(symbol=1 + hand * bool(board.may_grab)) if isinstance(top, Plain) else top
        for hand, top in enumerate(board.showing.tops)
    )
    board = replace(board, showing=replace(board.showing, tops=tops))
    return replace(sight, board=board, phase=replace(phase, prompt=False))


def new_game(seed: int, players: int) -> Game:
    """The first hand often dawdles, and the last is careless."""
    dice = Random(seed)
    levels = dice.choices(list(Level), k=players)
    setup = dealt_as_people(levels, Settings(mode=MODES[seed % len(MODES)]), seed)
    slow = replace(REFLEXES[levels[0]], flip=dice.choice((0.6, 0.6, 5.0)))
    careless = replace(REFLEXES[levels[-1]], fooled=0.5, overlooks=0.3)
    return Game(setup, reflexes={0: slow, players - 1: careless})


def frames(game: Game) -> Iterator[AnySight]:
    now = game.referee.start
    while not game.referee.over:
        yield (sight := game.frame(now))
        game.present(now)
        now = next_moment(game, sight, now + LONGEST_STEP)


def audit_evening(seeds: range, players: int) -> Audit:
    audit, totem, twin = Audit(), Listener(), Listener()
    began, winners = 0.0, set[str]()
    for seed in seeds:
        game, witness = new_game(seed, players), None
        totem.follow(game)
        twin.follow(game)
        for sight in frames(game):
            witness = witness or Witness(game.setup, sight, winners)
            witness.see(sight)
            where, before = f"game {seed} of {players} at {sight.now:.2f} s", totem.speech.utterance
            differs = totem.hear(sight, began) != twin.hear(with_the_opposite_cards(sight), began)
            if differs or (totem.has_peeked and isinstance(sight.phase, Playing)):
                audit.faults.append(("betrayals", where))
            if (said := totem.speech.utterance) and said is not before:
                audit.said.append(said)
                if not witness.bears_out(said.line):
                    audit.faults.append(("untrue lines", f"{said.line.name} in {where}"))
                if before and said.since < before.until and not _may_cut_in(said):
                    audit.faults.append(("overlaps", f"{said.line.name} in {where}"))
        assert witness
        unheard = new_game(seed, players)
        if not list(frames(unheard)) or unheard.transcript.calls != game.transcript.calls:
            audit.faults.append(("games held up", f"game {seed} of {players}"))
        audit.seconds += sight.now
        began, winners = began + sight.now + BETWEEN_GAMES, witness.winners
    audit.faults += _repeats(audit.said)
    return audit


def _may_cut_in(said: Utterance) -> bool:
    """An instruction or the result stops the line before it. A remark must wait for silence."""
    return said.line.name.startswith(("CARD_", "WINNER")) or _is_a_command(said)


def _is_a_command(said: Utterance) -> bool:
    return said.line.name.removesuffix("_HOW").lower() in all_games()


def _repeats(said: list[Utterance]) -> Iterator[tuple[str, str]]:
    """A challenge's word of command is no remark, and is given each time."""
    for first, second in pairwise(sorted(said, key=lambda each: each.line.name)):
        is_soon = first.line is second.line and second.since < first.since + 180
        if is_soon and not _is_a_command(second):
            yield "repeats within 3 minutes", f"{second.line.name} at {second.since:.0f} s"
