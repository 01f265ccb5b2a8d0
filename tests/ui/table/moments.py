"""Sights of every phase and every verdict, from staged tables put through the real rules."""

from dataclasses import replace

from msgspec import structs

from jungle_motion.animals import Animal
from jungle_motion.devices import ButtonNames, Device
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.board import Choosing
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.games.tug import Tug
from jungle_motion.levels import Level
from jungle_motion.motion.acts import SetAside, Why
from jungle_motion.referee.calls import Entry, Feint, Gesture, Move, Reveal, Tiebreak, Verdict
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import Dealing, Hidden, Over, Playing, Racing, Replaying, Sight
from jungle_motion.rules import contests
from jungle_motion.rules.options import Ending, Options
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.staging import stage

NOW = 100.0
UNLIKE = ("4o", "7p", "10g", "13y", "16o", "25g", "28p", "46g")
SWING = (0, 0, 0.02, 0.03, 0.05, 0.1, 0.17, 0.3, 0.45, 0.66, 0.9, 1.2, 1.55, 1.9, 2.3, 2.6, 2.9, 3)
SWING += (2.9, 2.7, 2.3, 1.9, 1.6, 1.5, 1.6, 1.7)
KINDS = ("keys", "remote", "nunchuk", "bot", "gamepad", "keys", "remote", "bot")

PLAIN = DisplayState(key_labels={0: ("Q", "W"), 5: ("O", "P")})
LIVE = replace(PLAIN, live=True)
CROWDED = DisplayState(
    motion={1: 1.5},
    key_labels={0: ("COMMA", "SPACE"), 5: ("M", "W")},
    batteries={1: 0.1},
    missing=frozenset({2}),
    gently=frozenset({1}),
    live=True,
    caption="Presque pareil, ce n’est pas pareil : ne bougez surtout pas !\nA : pause · B : retour",
)


def seats(hands, two_hands=False):
    animals = list(Animal)[::-1][:2] * 2 if two_hands else list(Animal)[-hands:]
    return tuple(
        Seat(
            animal,
            Device(f"controller-{hand}", KINDS[hand], ButtonNames("A", "B", "Home")),
            handicap=0.25 if hand in (0, 4) else 0,
            bot=Level.QUICK if KINDS[hand] == "bot" else None,
        )
        for hand, animal in enumerate(animals)
    )


class Staged:
    """A table at which each hand has flipped the card given for it, or else an unlike one."""

    def __init__(self, hands, *cards, left=9, last=None, pot="52y 52g 52p", **options):
        tops = [*cards, *UNLIKE[len(cards) : hands]]
        draw = [
            top + " reverse" * (0 if hand == last else left and left + hand * 5 % 7)
            for hand, top in enumerate(tops)
        ]
        self.seats = seats(hands, "sides" in options)
        table = stage(draw, ["freeze freeze"] * hands, pot, Options(**options))
        # The given cards come up last, since some of them stop play.
        self.ledger = CardLedger(replace(table, next_hand=len(cards) % hands))
        for hand in (*range(len(cards), hands), *range(len(cards))):
            self.ledger = CardLedger(replace(self.ledger.table, next_hand=hand))
            self.playing = Playing(NOW, revealed=(hand,))
            self.ledger = self.ledger.after(Reveal(NOW, hand))

    def changed(self, **fields):
        self.ledger = CardLedger(replace(self.ledger.table, **fields))
        return self

    def sight(self, phase=None, after=0.5, **changes):
        phase = replace(phase or self.playing, **changes)
        return Sight(NOW + after, self.seats, self.ledger.board, phase)

    def verdict(self, *hands, reason=None, gap=0.087, tiebreak=None):
        """The sight as a verdict falls on those grabs, or on the cards if there are none."""
        table = self.ledger.table
        entries = tuple(
            Entry(hand, NOW - 0.3 + gap * n, 0.412 + gap * n, 0, SWING if hand % 3 != 1 else ())
            for n, hand in enumerate(hands)
        )
        if reason in (None, Reason.HANDS):
            rule = contests.place if reason else contests.grab
            ruling = rule(table, hands) if hands else self.ledger.owed
            verdict = Verdict(NOW, ruling.reason, ruling.hand, ruling.losers, entries, tiebreak)
        else:
            losers = () if reason is Reason.SIGNAL_LOST else hands[:1]
            verdict = Verdict(NOW, reason, hands[0], losers, entries)
        return self.sight(self.ledger.judged(verdict)[1], after=0)


def foul(hands, cards, *tops, by=1, **options):
    """Well into a foul that costs so many cards: one from each pile, and the rest from the pot."""
    staged = Staged(hands, *tops, **options)
    table = staged.ledger.table
    up = tuple(
        pile[-1:] if (hand - by) % hands < cards else () for hand, pile in enumerate(table.up)
    )
    staged.changed(up=up, pot=(table.pot * cards)[: cards - sum(map(len, up))])
    return replace(staged.verdict(by), now=NOW + 1.5)


def fooled(sight):
    verdict = structs.replace(sight.phase.verdict, fooled_by=0)
    return replace(sight, phase=replace(sight.phase, verdict=verdict))


def bubbles(hands):
    return ((0.9, 0, 0.7, 0.5) * 2)[:hands]


def verdicts(hands):
    """By name: one for each reason that so many hands can give, and some close finishes."""
    everyone = range(hands)
    duel = Staged(hands, "1y", "1g")
    found = [
        duel.verdict(0, 1),
        Staged(hands, "in").verdict(*everyone),
        Staged(hands, "in", last=0).verdict(1, 0),
        Staged(hands, "hands").verdict(*everyone, reason=Reason.HANDS),
        Staged(hands).verdict(1),
        Staged(hands, "1y", "2g").verdict(1),
        Staged(hands, "1y", "1g").changed(unsettled=frozenset()).verdict(0),
        Staged(hands, "1b", "1g").changed(colour_called=True).verdict(0),
        Staged(hands, "hands").verdict(1),
        duel.verdict(0, reason=Reason.TOPPLED),
        duel.verdict(1, reason=Reason.TOO_EARLY),
        Staged(hands, "1y", "1g", bubbles=bubbles(hands)).verdict(1, reason=Reason.BUBBLE),
        duel.verdict(1, 0, reason=Reason.SIGNAL_LOST),
        Staged(hands, "out", last=0).verdict(),
        Staged(hands, "colour", last=0).verdict(),
        Staged(hands, left=0).verdict(),
        Staged(hands, left=0).changed(turnovers=1).verdict(),
    ]
    stopped = Verdict(NOW, Reason.INTERRUPTED, entries=found[0].phase.verdict.entries)
    found.append(duel.sight(duel.ledger.judged(stopped)[1], after=0))
    if hands > 2:
        found.append(Staged(hands, "1y", "1g").verdict(2))
        found.append(Staged(hands, "1y", "1g", "freeze").verdict(0))
        found.append(Staged(hands, "1y", "1g", "pass").verdict(1))
    if hands == 3:
        found.append(Staged(3, "1y", "4y", "7y").verdict(2, 0))
    if hands == 4:
        found.append(Staged(4, "1y", "7g", "1g", sides=(0, 1, 0, 1)).verdict(0))
        found.append(Staged(4, "1y", "1g", sides=(0, 1, 0, 1)).verdict(2))
    return {sight.phase.reason.value: sight for sight in found} | {
        "fooled": fooled(Staged(hands).verdict(1)),
        "fooled-by-a-look-alike": fooled(Staged(hands, "1y", "2g").verdict(1)),
        "photo": duel.verdict(0, 1, gap=0.012),
        "heat": Staged(hands, "in").verdict(*everyone, gap=0.003, tiebreak=Tiebreak.FINGERS),
    }


def in_play(hands):
    """By name, sights in which the cards count."""
    calm, duel = Staged(hands), Staged(hands, "1y", "1g")
    everyone = tuple(range(hands))
    rules = Staged(hands, "freeze").changed(colour_called=True, shift=1, direction=-1)
    found = {
        "playing": calm.sight(),
        "bubbles": Staged(hands, bubbles=bubbles(hands)).sight(after=0.3),
        "popping": Staged(hands, bubbles=bubbles(hands)).sight(after=0.95),
        "revealed": duel.sight(after=0),
        "lifting": calm.sight(flipping=(0,), due=NOW + 0.56),
        "last-card": Staged(hands, last=1).sight(),
        "pausing": calm.sight(pausing=True),
        "resting": replace(calm.sight(), resting=frozenset(everyone)),
        "feinting": replace(calm.sight(), feints=(Feint(NOW + 0.3, 0, 3), Feint(NOW - 1, 1, 3))),
        "nudge": calm.sight(after=5, nudge=True),
        "unseen": Staged(hands, "1y", "1g", left=0).sight(after=6, prompt=True),
        "prompt-in": Staged(hands, "in").sight(after=6, prompt=True),
        "prompt-hands": Staged(hands, "hands").sight(after=6, prompt=True),
        "count": Staged(hands, "out").sight(flipping=everyone, due=NOW + 2.1),
        "all-lifting": Staged(hands, "out").sight(after=2.03, flipping=everyone, due=NOW + 2.1),
        "dimmed": Staged(hands, "1y", "1g").changed(unsettled=frozenset()).sight(revealed=()),
        "rules": rules.sight(revealed=()),
        "rules-and-help": rules.sight(),
        "racing": duel.sight(Racing(NOW, ((0, NOW), (1, NOW + 0.45)), winner=0)),
        "placing": Staged(hands, "hands").sight(
            Racing(NOW, tuple((hand, NOW) for hand in everyone), placing=True)
        ),
    }
    for first in range(0, len(Why), hands):
        reasons = zip(everyone, list(Why)[first:], strict=False)
        swings = tuple(SetAside(NOW, hand, why) for hand, why in reasons)
        found[f"set-aside-{first}"] = replace(calm.sight(), set_aside=swings)
    for special in ("in", "colour", "hands", "pass", "freeze", "reverse", "chameleon"):
        found[f"first-{special}"] = Staged(hands, special).sight()
    return found


def moments(hands):
    """By name, every kind of frame."""
    calm = Staged(hands)
    found = in_play(hands)
    for name, sight in verdicts(hands).items():
        flying = (sight.phase.cards_fly_at + sight.phase.until) / 2
        for stage_name, now in (("taken", NOW + 0.15), ("shown", NOW + 1), ("flying", flying)):
            found[f"{name}-{stage_name}"] = replace(sight, now=now)
    crowd = Staged(hands, *(f"{symbol}y" for symbol in range(1, hands)), "in")
    choices = contests.choices(crowd.changed(colour_called=True).ledger.table, [0])
    leaving = Staged(hands, "out", last=0, end=Ending.TWO_LEFT).verdict().phase.after
    fresh = CardLedger(stage(["reverse " * 120] * hands, (), "", Options())).board
    close = [found[f"{name}-taken"].phase.verdict for name in ("photo", "heat")]
    tied = (tuple(range(hands)),)
    return found | {
        "dealing": Sight(0.8, calm.seats, fresh, Dealing(0, 1.5)),
        "dealt": Sight(1.49, calm.seats, fresh, Dealing(0, 1.5)),
        "choosing": crowd.sight(Choosing(NOW, NOW + 3, 0, choices, min(1, len(choices) - 1))),
        "replay": calm.sight(Replaying(NOW, NOW + 2.5, close[0]), after=2),
        "replay-of-all": calm.sight(Replaying(NOW, NOW + 2.5, close[1]), after=2),
        "paused": calm.sight(Hidden(NOW, None)),
        "resuming": calm.sight(Hidden(NOW, NOW + 2.1), after=1),
        "finished": replace(calm.sight(Playing(NOW)), board=replace(leaving, awaiting=frozenset())),
        "over": replace(calm.sight(Over(NOW, ((0,), tuple(range(1, hands)))), 2), board=leaving),
        "tied": calm.sight(Over(NOW, tied)),
    }


def tugging(hands, pulls):
    """Between the first hand and the last."""
    sight, tuggers = Staged(hands).sight(), (0, hands - 1)
    counts = zip(tuggers, pulls, strict=True)
    moves = tuple(Move(NOW, hand, Gesture.PRESS) for hand, count in counts for _ in range(count))
    return replace(sight, phase=Tug(NOW, tuggers, Setup(0, sight.seats), moves))
