"""Each title's reason is read as a guest would read it, and checked against the verdicts."""

import os
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from jungle_motion.language import LANGUAGES, said
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.modes import all_modes
from jungle_motion.play.records import titles
from jungle_motion.play.records.titles import titles_for
from jungle_motion.referee.calls import Entry, Tiebreak, Verdict
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import bot_seats, dealt_as_people, rush

GAMES = int(os.environ.get("TITLE_GAMES", 12))  # in each mode


class Witness:
    """What one animal did, read afresh from the verdicts for each claim."""

    def __init__(self, animal, seats, verdicts, ranking):
        self.game, self.verdicts, self.ranking = (seats, verdicts, ranking), verdicts, ranking
        self.hands = {hand for hand, seat in enumerate(seats) if seat.animal is animal}
        self._others = {seat.animal for seat in seats} - {animal}
        self.seats = seats

    @property
    def others(self):
        return [Witness(animal, *self.game) for animal in self._others]

    def own(self, *reasons):
        return [v for v in self.verdicts if v.reason.value in reasons and v.hand in self.hands]

    def duels(self):
        duels = (v for v in self.verdicts if v.reason.value == "match")
        fought = (v for v in duels if self.hands & {v.hand, *v.losers})
        return "".join("W" if v.hand in self.hands else "L" for v in fought)

    def wins(self):
        return self.duels().count("W")

    def fouls(self):
        return [v for v in self.verdicts if v.outcome.value == "foul" and v.hand in self.hands]

    def feints(self):
        return sum(v.fooled_by in self.hands for v in self.verdicts)

    def challenges(self):
        rankings = (v.ranking for v in self.verdicts if v.reason.value == "challenge")
        return [r for r in rankings if len(r) > 1 and self.hands & {*sum(r, ())}]

    def came(self, place):
        return sum(bool(self.hands & {*ranking[place]}) for ranking in self.challenges())

    def fastest(self):
        timed = (v for v in self.own("match") if not v.seen_before)
        times = [1000 * e.reaction for v in timed for e in v.entries if e.hand == v.hand]
        return round(min(times, default=10**9))

    def margins(self, as_winner):
        for v in self.verdicts:
            at = {e.hand: e.onset + e.delay for e in v.entries}
            for loser in v.losers if v.reason.value == "match" else ():
                if loser in at and (v.hand if as_winner else loser) in self.hands:
                    yield round(1000 * (at[loser] - at[v.hand]))

    def place(self):
        rank = next(n for n, hands in enumerate(self.ranking) if self.hands & {*hands})
        return 1 + len({self.seats[hand].animal for hand in sum(self.ranking[:rank], ())})

    def leads(self, figure, n):
        return figure(self) == n and all(figure(other) < n for other in self.others)

    def beat_a_winner(self):
        winners = {*self.ranking[0]}
        for ranking in self.challenges():
            rank = next(n for n, hands in enumerate(ranking) if self.hands & {*hands})
            if winners & {*sum(ranking[rank + 1 :], ())}:
                return True
        return any(winners & {*v.losers} for v in self.own("match"))

    def won_contest(self, number):
        return [v for v in self.verdicts if v.outcome.value == "win"][number].hand in self.hands


CLAIMS = {
    "Rivals fooled by a feint: #": lambda w, n: w.feints() == n,
    "The fastest duel won: # ms": lambda w, n: w.leads(lambda each: -each.fastest(), -n),
    "Most challenges won: #": lambda w, n: w.leads(lambda each: each.came(0), n),
    "Tugs of war won: #": lambda w, n: sum(v.tiebreak == "tug-of-war" for v in w.own("match")) == n,
    "Most duels won: #": lambda w, n: w.leads(Witness.wins, n),
    "Feints believed: #": lambda w, n: sum(v.fooled_by is not None for v in w.fouls()) == n,
    "Most grabs too many: #": lambda w, n: w.leads(lambda each: len(each.fouls()), n),
    "Won # duels in a row": lambda w, n: "W" * n in w.duels() and "W" * (n + 1) not in w.duels(),
    "Won a duel by # ms": lambda w, n: any(abs(n - ms) <= 1 for ms in w.margins(True)),
    "Missed a duel by # ms": lambda w, n: any(abs(n - ms) <= 1 for ms in w.margins(False)),
    "Most challenges flopped: #": lambda w, n: w.leads(lambda each: each.came(-1), n),
    "Beat the winner on the way": lambda w, _: w.beat_a_winner(),
    "# duels, and lost none": lambda w, n: w.duels() == "W" * n,
    "Look-alikes grabbed: #": lambda w, n: len(w.own("look-alike")) == n,
    "Lost their first duel, won their last": lambda w, _: re.fullmatch("L.*W", w.duels()),
    "Scrambles won: #": lambda w, n: len(w.own("in", "three-colours", "last-in")) == n,
    "Won the first contest": lambda w, _: w.won_contest(0),
    "Won the last contest": lambda w, _: w.won_contest(-1),
    "Most duels fought: #": lambda w, n: w.leads(lambda each: len(each.duels()), n),
    "Duels left to others: #": lambda w, n: w.duels().count("L") == n,
    "Challenges won: #": lambda w, n: w.came(0) == n,
    "Never last in # challenges": lambda w, n: (len(w.challenges()), w.came(-1)) == (n, 0),
    "Challenges bravely lost: #": lambda w, n: w.came(-1) == n,
    "Not one foul": lambda w, _: not w.fouls(),
    "Grabs too many: #": lambda w, n: len(w.fouls()) == n,
    "Duels won: #": lambda w, n: w.wins() == n,
    "Stayed out of every duel": lambda w, _: not w.duels(),
    "Had a stunt double": lambda w, _: any(w.hands & {*v.stand_ins} for v in w.verdicts),
    "Came first": lambda w, _: w.place() == 1,
    "Came second": lambda w, _: w.place() == 2,
    "Saw everyone else home": lambda w, _: all(o.place() <= w.place() > 1 for o in w.others),
    "Sat beside the winner": lambda w, _: any(
        abs(hand - winner) == 1 for hand in w.hands for winner in w.ranking[0]
    ),
    "Took place # in style": lambda w, n: w.place() == n,
}


def check(seats, verdicts, ranking):
    """Returns the claims that were made."""
    given, claims = titles_for(seats, verdicts, ranking), []
    assert set(given) == {seat.animal for seat in seats}
    for language in LANGUAGES:
        assert len({said(title.name, language) for title in given.values()}) == len(given)
    for animal, title in given.items():
        why = said(title.why, "en")
        claims.append(re.sub(r"\d+", "#", why))
        figure = int(found[0]) if (found := re.search(r"\d+", why)) else None
        assert CLAIMS[claims[-1]](Witness(animal, seats, verdicts, ranking), figure), (animal, why)
    return claims


def played(mode, seed):
    dice = Random(seed)
    count = 1 if all_modes()[mode].solo else (8, 2, 4, 3, 6)[seed % 5]
    levels = dice.choices(list(Level), k=count)
    game = Game(dealt_as_people(levels, Settings(mode=mode, two_hands=seed % 2 == 1), seed))
    rush(game)
    return game.setup.seats, game.referee.ledger.verdicts, game.referee.ledger.ranking


@pytest.mark.slow
@pytest.mark.parametrize("mode", all_modes())
def test_titles_are_true_in_every_mode_and_nearly_all_tell_a_story(mode):
    claims = Counter(claim for seed in range(GAMES) for claim in check(*played(mode, seed)))
    print(mode, claims.total(), "titles,", claims["Took place # in style"], "by place alone")
    assert claims["Took place # in style"] <= claims.total() / 20


def test_titles_are_true_of_a_game_between_bots():
    assert len(check(*played("cup", 2))) == 4


def made_up_verdict(dice, hands):
    one, other = dice.sample(range(hands), 2)
    reaction, margin = dice.uniform(0.3, 0.9), dice.uniform(0.01, 0.4)
    entries = Entry(one, 5, reaction), Entry(other, 5 + margin, reaction + margin)
    order = dice.sample(range(hands), hands)
    cuts = sorted({0, hands, *dice.choices(range(hands), k=hands)})
    ranking = tuple(tuple(order[a:b]) for a, b in pairwise(cuts))
    verdict = dice.choice(
        [
            *[Verdict(0, Reason.MATCH, one, (other,), entries)] * 4,
            Verdict(0, Reason.MATCH, one, (other,), entries, Tiebreak.TUG_OF_WAR),
            Verdict(0, dice.choice([Reason.IN, Reason.LAST_IN]), one, (), entries),
            Verdict(0, Reason.LOOK_ALIKE, one, (one,), entries),
            Verdict(0, Reason.NO_MATCH, one, (one,), entries, fooled_by=other),
            Verdict(0, Reason.SIGNAL_LOST, one, (), entries),
            *[Verdict(0, Reason.CHALLENGE, order[0], challenge="any", ranking=ranking)] * 2,
        ]
    )
    return replace(verdict, stand_ins=(one,) * (dice.random() < 0.02)), ranking


def test_every_title_is_given_and_is_true_over_made_up_games():
    claims = set()
    for seed in range(600):
        dice = Random(seed)
        seats = bot_seats([Level.EASY] * dice.randint(2, 8))
        made = [made_up_verdict(dice, len(seats)) for _ in range(dice.choice([1, 3, 6, 12, 30]))]
        claims.update(check(seats, [verdict for verdict, _ in made[1:]], made[0][1]))
    assert claims == set(CLAIMS)


def test_no_two_titles_have_one_name_in_any_language():
    names = [kind.name for kind in titles._KINDS] + [*titles._BY_ANIMAL.values()]
    for language in LANGUAGES:
        assert len({said(titles.Phrase(name), language) for name in names}) == len(names)
