"""Verdicts and times, in plain words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jungle_motion.button_names import flip_buttons
from jungle_motion.language import N_, _
from jungle_motion.referee.calls import Entry, Tiebreak, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason


class Words(NamedTuple):
    title: str
    detail: str = ""


_VERDICTS = {
    Reason.MATCH: (N_("{name} wins the duel!"), ""),
    Reason.IN: (
        N_("{name} gets the totem!"),
        N_("Arrows inward: the winner's pile goes in the pot"),
    ),
    Reason.THREE_COLOURS: (
        N_("{name} gets the totem!"),
        N_("Three of one colour: the winner's pile goes in the pot"),
    ),
    Reason.LAST_IN: (
        N_("{name} gets the totem!"),
        N_("{losers} had to win that last card, and takes everything"),
    ),
    Reason.HANDS: (
        N_("{losers} is last on the totem!"),
        N_("{name} was first, and gives them a pile"),
    ),
    Reason.CHALLENGE: (N_("{name} wins!"), ""),
    Reason.NO_MATCH: (N_("No match!"), N_("There was nothing to grab for")),
    Reason.LOOK_ALIKE: (N_("Not quite the same!"), N_("Look where the light falls")),
    Reason.NOT_YOUR_MATCH: (N_("Not your duel!"), N_("Only those whose cards match may grab")),
    Reason.CANCELLED: (
        N_("That duel was over!"),
        N_("Dimmed cards were cancelled by the last grab"),
    ),
    Reason.FROZEN: (N_("Frozen!"), N_("Nothing matches while the snowflake shows")),
    Reason.COLOURS_COUNT: (N_("Colours count!"), N_("The same symbol, but not the same colour")),
    Reason.PASSED: (N_("Not your card!"), N_("Everyone was playing by a neighbour's card")),
    Reason.OWN_HANDS: (N_("Both are yours!"), N_("Your two hands never duel each other")),
    Reason.WRONG_HAND: (N_("Wrong hand!"), N_("The match was your other hand's")),
    Reason.GRABBED_ON_HANDS: (N_("No grabbing!"), N_("For the hand card, press {button} instead")),
    Reason.TOPPLED: (N_("Timber!"), N_("That swing was too wild: a flick is enough")),
    Reason.TOO_EARLY: (N_("Too early!"), N_("The grab began before anyone could see the card")),
    Reason.BUBBLE: (N_("Wait for the bubble!"), N_("It is a match, but the bubble must pop first")),
    Reason.SIGNAL_LOST: (
        N_("No contest"),
        N_("{name} lost the signal just then, so the card goes back"),
    ),
    Reason.INTERRUPTED: (
        N_("No contest"),
        N_("The game was interrupted just then, so the card goes back"),
    ),
    Reason.LAST_OUT: (
        N_("No cards left for {name}!"),
        N_("A last card with arrows outward goes in the pot"),
    ),
    Reason.LAST_COLOUR: (
        N_("Bad luck, {name}!"),
        N_("Ending on the colour card takes every card on the table"),
    ),
    Reason.TURNOVER: (N_("Nothing left to flip"), N_("Everyone takes back their own pile")),
    Reason.STALEMATE: (N_("Still no match"), N_("The game ends here: fewest cards wins")),
    Reason.DRILL_OVER: (N_("That was the last pair"), N_("The drill is over")),
}

_IN_TEAMS = {
    Reason.OWN_HANDS: (N_("That is your partner!"), N_("Partners never duel each other")),
    Reason.WRONG_HAND: (N_("Not your duel!"), N_("The match was your partner's")),
}

_TIEBREAKS = {
    Tiebreak.FINGERS: N_("Dead heat: more fingers on the totem"),
    Tiebreak.LOWER: N_("Dead heat: the lower hand wins"),
    Tiebreak.EARLIER: N_("Dead heat: first by a whisker"),
    Tiebreak.TUG_OF_WAR: N_("Won in a tug of war"),
    Tiebreak.DRAW: N_("Dead heat: settled by lot"),
}


def milliseconds(seconds: float) -> str:
    if abs(seconds) >= 10:
        return _("{seconds} s").format(seconds=round(seconds))
    return _("{milliseconds} ms").format(milliseconds=round(seconds * 1000)).replace("-", "−")


def counted_time(entry: Entry) -> float:
    """The reaction and the handicap, each rounded as it is shown, so that the sum is right."""
    return (round(entry.reaction * 1000) + round(entry.delay * 1000)) / 1000


def time_sum(entry: Entry) -> str:
    """Such as "412+250=662", or "412 ms" without a handicap."""
    own, delay = round(entry.reaction * 1000), round(entry.delay * 1000)
    return f"{own}{delay:+}={own + delay}".replace("-", "−") if delay else milliseconds(own / 1000)


def names(seats: Sequence[Seat], hands: Iterable[int]) -> str:
    """A player with two hands is named once."""
    *others, last = dict.fromkeys(seats[hand].label for hand in hands)
    if len(others) > 2:
        return _("{count} players").format(count=len(others) + 1)
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def reason_words(seats: Sequence[Seat], reason: Reason) -> Words:
    """{name}, {losers} and {button} are left to be filled in."""
    in_teams = reason in _IN_TEAMS and len({seat.animal for seat in seats}) == len(seats)
    return Words(*map(_, _IN_TEAMS[reason] if in_teams else _VERDICTS[reason]))


def how_it_was_won(verdict: Verdict, timed: bool = True) -> str | None:
    """What the reaction times alone do not explain."""
    if verdict.tiebreak:
        return _(_TIEBREAKS[verdict.tiebreak])
    if any(entry.onset < verdict.entries[0].onset for entry in verdict.entries):
        return _("First, once handicaps are counted")
    if verdict.photo_finish:
        return _("By only {margin}").format(margin=_margin(verdict)) if timed else _("By a whisker")
    return None


def who_fooled_whom(seats: Sequence[Seat], verdict: Verdict) -> str:
    """It is empty unless a feint drew this foul."""
    if verdict.fooled_by is None or verdict.hand is None:
        return ""
    feinter, name = seats[verdict.fooled_by].label, seats[verdict.hand].label
    return _("{feinter} fooled {name}!").format(feinter=feinter, name=name)


def conclusion(seats: Sequence[Seat], verdict: Verdict) -> str:
    """What the times of a contest come to."""
    if verdict.outcome is Outcome.VOID:
        return _(_VERDICTS[verdict.reason][0])
    if verdict.hand is None or not verdict.entries:
        return ""
    name = seats[verdict.hand].label
    if verdict.outcome is Outcome.FOUL:
        return who_fooled_whom(seats, verdict) or _("Foul by {name}. {why}").format(
            name=name, why=reason_words(seats, verdict.reason).title
        )
    if verdict.reason is Reason.HANDS:
        return _(_VERDICTS[verdict.reason][0]).format(losers=names(seats, verdict.losers))
    if len(verdict.entries) == 1:
        return _("Only {name} went for it").format(name=name)
    if verdict.tiebreak:
        return _("{name} wins! {how}").format(name=name, how=_(_TIEBREAKS[verdict.tiebreak]))
    return _("{name} wins by {margin}").format(name=name, margin=_margin(verdict))


def _margin(verdict: Verdict) -> str:
    first, second = map(counted_time, verdict.entries[:2])
    return milliseconds(second - first)


def offer_words(seat: Seat) -> Words:
    title = _("{name}: hold {button}").format(name=seat.label, button=flip_buttons([seat.device]))
    return Words(title, _("and lighter swings will count"))
