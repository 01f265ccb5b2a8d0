"""A title for everyone at the podium. Each is true of their game, and no two are the same."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from jungle_motion.animals import Animal
from jungle_motion.language import N_, Phrase
from jungle_motion.play.records.deeds import Deeds, deeds_in
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking

CLOSE_MS = 100
Table = Mapping[Animal, Deeds]
Test = Callable[[Deeds, Table], int | None]  # It gives a figure, or True, if the title is true.


class Title(NamedTuple):
    name: Phrase
    why: Phrase


class _Kind(NamedTuple):
    name: str
    why: str  # {n} is the test's figure.
    test: Test
    by_own_play: bool = True  # Nobody gets it if a bot stood in for them.


def _most(figure: Callable[[Deeds], int], at_least: int = 1) -> Test:
    """More than anyone else."""

    def test(own: Deeds, table: Table) -> int | None:
        others = [figure(other) for other in table.values() if other is not own]
        return figure(own) if figure(own) > max([at_least - 1, *others]) else None

    return test


def _fastest(own: Deeds, table: Table) -> int | None:
    others = [ms for other in table.values() if other is not own for ms in other.winning_ms]
    best = min(own.winning_ms, default=0)
    return best if all(best < ms for ms in others) else None


def _closest(margins: Sequence[int]) -> int | None:
    return min((ms for ms in margins if 0 < ms < CLOSE_MS), default=None)


def _longest_run(own: Deeds, _table: Table) -> int | None:
    return max((n for won, run in groupby(own.duels) if won and (n := len([*run])) > 2), default=0)


def _beat_the_winner(own: Deeds, table: Table) -> bool:
    return own.place > 1 and any(table[animal].place == 1 for animal in own.beaten)


def _kept_out_of_trouble(own: Deeds, table: Table) -> bool:
    return not own.fouls and any(other.fouls for other in table.values())


def _sat_beside_a_winner(own: Deeds, _table: Table) -> bool:
    return own.place > 1 and own.beside_a_winner


# The better stories come first.
_KINDS = (
    _Kind(N_("Master of mischief"), N_("Rivals fooled by a feint: {n}"), _most(lambda d: d.fooled)),
    _Kind(N_("Lightning paws"), N_("The fastest duel won: {n} ms"), _fastest),
    _Kind(
        N_("Circus star"), N_("Most challenges won: {n}"), _most(lambda d: d.challenges.count(1))
    ),
    _Kind(N_("Iron grip"), N_("Tugs of war won: {n}"), lambda d, _t: d.tugs),
    _Kind(N_("Totem tamer"), N_("Most duels won: {n}"), _most(lambda d: sum(d.duels), 2)),
    _Kind(N_("Trusting soul"), N_("Feints believed: {n}"), lambda d, _t: d.fell_for),
    _Kind(N_("Keen as mustard"), N_("Most grabs too many: {n}"), _most(lambda d: d.fouls, 2)),
    _Kind(N_("On a roll"), N_("Won {n} duels in a row"), _longest_run),
    _Kind(N_("By a whisker"), N_("Won a duel by {n} ms"), lambda d, _t: _closest(d.won_by_ms)),
    _Kind(
        N_("So very nearly"), N_("Missed a duel by {n} ms"), lambda d, _t: _closest(d.lost_by_ms)
    ),
    _Kind(N_("Comic genius"), N_("Most challenges flopped: {n}"), _most(lambda d: d.flops)),
    _Kind(N_("Giant tickler"), N_("Beat the winner on the way"), _beat_the_winner),
    _Kind(
        N_("Untouchable"),
        N_("{n} duels, and lost none"),
        lambda d, _t: len(d.duels) if len(d.duels) > 1 and all(d.duels) else None,
    ),
    _Kind(N_("Seeing double"), N_("Look-alikes grabbed: {n}"), lambda d, _t: d.look_alikes),
    _Kind(
        N_("Late bloomer"),
        N_("Lost their first duel, won their last"),
        lambda d, _t: bool(d.duels) and not d.duels[0] and d.duels[-1],
    ),
    _Kind(N_("First to the buffet"), N_("Scrambles won: {n}"), lambda d, _t: d.scrambles),
    _Kind(N_("Early bird"), N_("Won the first contest"), lambda d, _t: d.won_the_first),
    _Kind(N_("The last word"), N_("Won the last contest"), lambda d, _t: d.won_the_last),
    _Kind(N_("Trouble magnet"), N_("Most duels fought: {n}"), _most(lambda d: len(d.duels), 2)),
    _Kind(
        N_("Perfect manners"), N_("Duels left to others: {n}"), lambda d, _t: d.duels.count(False)
    ),
    _Kind(N_("Party trick"), N_("Challenges won: {n}"), lambda d, _t: d.challenges.count(1)),
    _Kind(
        N_("Sure-footed"),
        N_("Never last in {n} challenges"),
        lambda d, _t: len(d.challenges) if len(d.challenges) > 1 and not d.flops else None,
    ),
    _Kind(N_("Good sport"), N_("Challenges bravely lost: {n}"), lambda d, _t: d.flops),
    _Kind(N_("Clean paws"), N_("Not one foul"), _kept_out_of_trouble),
    _Kind(N_("Totem hugger"), N_("Grabs too many: {n}"), lambda d, _t: d.fouls),
    _Kind(N_("Sharp claws"), N_("Duels won: {n}"), lambda d, _t: sum(d.duels)),
    _Kind(
        N_("Peacekeeper"),
        N_("Stayed out of every duel"),
        lambda d, table: not d.duels and any(other.duels for other in table.values()),
    ),
    _Kind(N_("Film star"), N_("Had a stunt double"), lambda d, _t: d.had_a_stand_in, False),
    _Kind(N_("Top banana"), N_("Came first"), lambda d, _t: d.place == 1, False),
    _Kind(N_("Hot on their heels"), N_("Came second"), lambda d, _t: d.place == 2, False),
    _Kind(N_("Scenic route"), N_("Saw everyone else home"), lambda d, _t: d.is_last, False),
    _Kind(N_("Lucky charm"), N_("Sat beside the winner"), _sat_beside_a_winner, False),
)

# In a game so short that it leaves someone no story of their own
_BY_ANIMAL = {
    Animal.MONKEY: N_("Curliest tail"),
    Animal.TIGER: N_("Finest stripes"),
    Animal.ELEPHANT: N_("Longest nose"),
    Animal.FROG: N_("Springiest legs"),
    Animal.TOUCAN: N_("Grandest beak"),
    Animal.PANDA: N_("Softest ears"),
    Animal.HIPPO: N_("Widest yawn"),
    Animal.CROCODILE: N_("Toothiest grin"),
}


def titles_for(
    seats: Sequence[Seat], verdicts: Sequence[Verdict], ranking: Ranking
) -> dict[Animal, Title]:
    """The best stories are told, and each goes to whoever leaves the most for the others."""
    table = deeds_in(seats, verdicts, ranking)
    earned = {kind: _earners(kind, table) for kind in _KINDS}
    given: dict[Animal, _Kind] = {}

    def give(kind: _Kind, tried: set[Animal]) -> bool:
        """It may take someone's title from them, if that can go to another in its turn."""
        for animal in sorted(earned[kind], key=given.__contains__):
            if animal not in tried:
                tried.add(animal)
                if animal not in given or give(given[animal], tried):
                    given[animal] = kind
                    return True
        return False

    for kind in _KINDS:
        give(kind, set())
    titles = {}
    for animal, deeds in table.items():
        name, why, figure = _BY_ANIMAL[animal], N_("Took place {n} in style"), deeds.place
        if its := given.get(animal):
            name, why, figure = its.name, its.why, earned[its][animal]
        titles[animal] = Title(Phrase(name), Phrase(why, n=str(int(figure))))
    return titles


def _earners(kind: _Kind, table: Table) -> dict[Animal, int]:
    return {
        animal: figure
        for animal, deeds in table.items()
        if not (kind.by_own_play and deeds.had_a_stand_in)
        if (figure := kind.test(deeds, table) or 0) > 0
    }
