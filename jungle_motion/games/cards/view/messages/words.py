"""What the table says, in plain words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jungle_motion.button_names import flip_buttons, players_flip_buttons
from jungle_motion.language import N_, _, ngettext
from jungle_motion.referee.calls import Entry, Tiebreak, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Board, Gathering
from jungle_motion.rules.cards import Special
from jungle_motion.rules.contests import Choice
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
        N_("{name} hands over a pile"),
    ),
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
        N_("{name} goes out!"),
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
    Tiebreak.TUG_OF_WAR: N_("Dead heat: won in a tug of war"),
    Tiebreak.DRAW: N_("Dead heat: settled by lot"),
}

_SPECIALS = {
    Special.IN: (N_("Arrows inward"), N_("Everyone grabs! The fastest puts their pile in the pot")),
    Special.OUT: (N_("Arrows outward"), N_("On the count, everyone's next card comes up at once")),
    Special.COLOUR: (N_("Match colours"), N_("For now, colours match and symbols do not")),
    Special.HANDS: (N_("Hands on the totem"), N_("Everyone, press {button}. Do not grab!")),
    Special.PASS: (N_("Neighbour's card"), N_("Play by the card that has your face beside it")),
    Special.FREEZE: (N_("Freeze"), N_("Nothing matches while the snowflake shows")),
    Special.REVERSE: (N_("Other way round"), N_("Turns now go in the other direction")),
    Special.CHAMELEON: (N_("Chameleon"), N_("It matches every blue card")),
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


def _texts(seats: Sequence[Seat], reason: Reason) -> tuple[str, str]:
    one_hand_each = len({seat.animal for seat in seats}) == len(seats)
    return _IN_TEAMS[reason] if reason in _IN_TEAMS and one_hand_each else _VERDICTS[reason]


def verdict_words(seats: Sequence[Seat], phase: Gathering) -> Words:
    verdict = phase.verdict
    takers = [target for _source, target, _cards in phase.transfers if target is not None]
    fields = {
        "name": "" if verdict.hand is None else seats[verdict.hand].label,
        "losers": names(seats, sorted(takers) or verdict.losers) if verdict.losers else "",
        "button": "" if verdict.hand is None else flip_buttons([seats[verdict.hand].device]),
    }
    title, detail = (_(text).format(**fields) for text in _texts(seats, verdict.reason))
    if verdict.reason is Reason.MATCH:
        cards = sum(
            cards for source, target, cards in phase.transfers if target not in (None, source)
        )
        text = ngettext("{count} more card for {losers}", "{count} more cards for {losers}", cards)
        detail = text.format(**fields)
    if verdict.reason is Reason.GRABBED_ON_HANDS and seats[verdict.hand or 0].swings:
        detail = _("For the hand card, slap straight down or press {button}").format(**fields)
    if verdict.outcome is Outcome.WIN and verdict.reason is not Reason.HANDS:
        detail = how_it_was_won(verdict) or detail
    return Words(title, detail)


def how_it_was_won(verdict: Verdict) -> str | None:
    """What the reaction times alone do not explain."""
    if verdict.tiebreak:
        return _(_TIEBREAKS[verdict.tiebreak])
    if any(entry.onset < verdict.entries[0].onset for entry in verdict.entries):
        return _("First, once handicaps are counted")
    if verdict.photo_finish:
        return _("By only {margin}").format(margin=_margin(verdict))
    return None


def conclusion(seats: Sequence[Seat], verdict: Verdict) -> str:
    """What the times of a contest come to."""
    if verdict.outcome is Outcome.VOID:
        return _(_VERDICTS[verdict.reason][0])
    if verdict.hand is None or not verdict.entries:
        return ""
    name = seats[verdict.hand].label
    if verdict.outcome is Outcome.FOUL:
        return _("Foul by {name}. {why}").format(name=name, why=_(_texts(seats, verdict.reason)[0]))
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


def last_card_words(seats: Sequence[Seat], hands: Sequence[int]) -> Words:
    title = _("Last card for {name}!").format(name=names(seats, hands))
    return Words(title, _("One more duel to win"))


def bubble_words(seats: Sequence[Seat], bubbles: Sequence[float]) -> Words:
    if len(set(bubbles) - {0}) > 1:
        return Words(_("Bubbles!"), _("Is their bubble bigger than yours? Grab after it pops"))
    owners = names(seats, (hand for hand, seconds in enumerate(bubbles) if seconds))
    title = _("A bubble for {name}!").format(name=owners)
    return Words(title, _("Everyone else: grab for that card after the pop"))


def tug_words(tuggers: Sequence[Seat]) -> Words:
    people = [seat for seat in tuggers if not seat.level]
    pressers = [seat for seat in people if not seat.swings]
    if not pressers:
        how = _("Shake, as fast as you can!") if people else _("Dead heat")
    elif pressers == people:
        how = _("Press {button}, as fast as you can!")
    else:
        how = _("Shake, or hammer {button}!")
    return Words(_("Tug of war!"), how.format(button=players_flip_buttons(pressers)))


def offer_words(seat: Seat) -> Words:
    title = _("{name}: hold {button}").format(name=seat.label, button=flip_buttons([seat.device]))
    return Words(title, _("and lighter swings will count"))


def out_words(seats: Sequence[Seat], hands: Sequence[int]) -> Words:
    return Words(_("No cards left for {name}!").format(name=names(seats, hands)))


def special_words(special: Special, seats: Sequence[Seat] = ()) -> Words:
    title, detail = map(_, _SPECIALS[special])
    if special is Special.HANDS and any(seat.swings and not seat.level for seat in seats):
        detail = _("Slap straight down, or press {button}")
    return Words(title, detail.format(button=players_flip_buttons(seats)))


def unseen_words(board: Board) -> Words:
    """For when nobody can flip, and nobody has seen why to grab."""
    if board.showing.three_colours:
        return Words(_("Three of one colour!"), _("Everyone may grab the totem"))
    return Words(_("There is a match!"), _("If your card is lit, grab the totem"))


def choice_words(seats: Sequence[Seat], choice: Choice, losers: int) -> str:
    if choice.pot:
        return _("Put my pile in the pot")
    if choice.gifts:
        return _("Give it all to {name}").format(name=seats[choice.gifts[0][0]].label)
    return _("Share the cards out") if losers > 1 else _("Play the duel")
