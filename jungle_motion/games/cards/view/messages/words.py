"""What the table says, in plain words."""

from collections.abc import Sequence

from jungle_motion.button_names import flip_buttons, players_flip_buttons
from jungle_motion.drawing.results.words import (
    Words,
    how_it_was_won,
    names,
    reason_words,
    who_fooled_whom,
)
from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.games.cards.view.frame import BIG_FOUL
from jungle_motion.games.cards.view.messages.causes import duellists, spent_piles
from jungle_motion.language import N_, _, ngettext
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.cards import Special
from jungle_motion.rules.contests import Choice
from jungle_motion.rules.rulings import Outcome, Reason

_TOLD_BY_THE_TITLE = Reason.NO_MATCH, Reason.LOOK_ALIKE, Reason.CANCELLED, Reason.BUBBLE
_SPECIALS = {
    Special.IN: (N_("Arrows inward"), N_("Everyone grabs! The fastest puts their pile in the pot")),
    Special.OUT: (N_("Arrows outward"), N_("On the count, everyone's next card comes up at once")),
    Special.COLOUR: (N_("Match colours"), N_("For now, colours match and symbols do not")),
    Special.HANDS: (N_("Hands on the totem"), N_("Everyone, press {button}. Do not grab!")),
    Special.PASS: (N_("Neighbour's card"), N_("Play by the card that has your face beside it")),
    Special.FREEZE: (N_("Freeze"), N_("Nothing matches while the snowflake shows")),
    Special.REVERSE: (N_("Other way round"), N_("Turns now go in the other direction")),
    Special.CHAMELEON: (N_("Chameleon"), N_("It matches every blue card")),
    Special.CHALLENGE: (N_("Challenge!"), N_("Everyone plays. The last takes the winner's pile")),
}


def verdict_words(seats: Sequence[Seat], phase: Gathering, timed: bool = False) -> Words:
    """Only a replay is `timed`, and gives milliseconds."""
    verdict = phase.verdict
    if verdict.reason is Reason.CHALLENGE and not verdict.losers:
        return Words(_("Nobody loses!"), _("The cards stay where they are"))
    takers = [target for _source, target, _cards in phase.transfers if target is not None]
    fields = {
        "name": "" if verdict.hand is None else seats[verdict.hand].label,
        "losers": names(seats, sorted(takers) or verdict.losers) if verdict.losers else "",
        "button": "" if verdict.hand is None else flip_buttons([seats[verdict.hand].device]),
    }
    title, detail = (text.format(**fields) for text in reason_words(seats, verdict.reason))
    if verdict.reason is Reason.CHALLENGE:
        title = _("The challenge goes to {name}!").format(name=names(seats, verdict.ranking[0]))
    if verdict.reason in (Reason.MATCH, Reason.CHALLENGE):
        cards = sum(
            cards for source, target, cards in phase.transfers if target not in (None, source)
        )
        text = ngettext("{count} more card for {losers}", "{count} more cards for {losers}", cards)
        detail = text.format(**fields)
    if verdict.reason is Reason.GRABBED_ON_HANDS and seats[verdict.hand or 0].swings:
        detail = _("For the hand card, slap straight down or press {button}").format(**fields)
    if verdict.outcome is Outcome.WIN and verdict.reason is not Reason.HANDS and verdict.entries:
        detail = how_it_was_won(verdict, timed) or detail
    return Words(title, detail)


def foul_words(seats: Sequence[Seat], board: CardBoard, phase: Gathering) -> Words:
    """Who fouled and how badly, and then why."""
    verdict, why = phase.verdict, verdict_words(seats, phase)
    if title := who_fooled_whom(seats, verdict):
        return Words(title, cost_of_a_foul(seats, phase))
    if not verdict.losers:
        title = _("{name} is forgiven!")
    elif phase.cards < BIG_FOUL:
        title = _("Oops, {name}!")
    else:
        title = ngettext("{count} card for {name}!", "{count} cards for {name}!", phase.cards)
    cause = why.title if phase.reason in _TOLD_BY_THE_TITLE else why.detail
    if phase.reason is Reason.NOT_YOUR_MATCH:
        cause = _("That duel was for {names}").format(names=names(seats, duellists(board, phase)))
    elif spent_piles(board, phase):
        cause = _("No match, and a dimmed card is used up")
    if _has_a_time_out(phase):
        cause = cost_of_a_foul(seats, phase)
    return Words(title.format(name=names(seats, [verdict.hand or 0])), cause)


def cost_of_a_foul(seats: Sequence[Seat], phase: Gathering) -> str:
    if not phase.verdict.losers:
        text = _("Forgiven: {name} loses only a heart")
    elif _has_a_time_out(phase):
        text = _("Another foul: {name} has a time out")
    else:
        text = ngettext("{count} card for {name}!", "{count} cards for {name}!", phase.cards)
    return text.format(name=seats[phase.verdict.hand or 0].label)


def _has_a_time_out(phase: Gathering) -> bool:
    """Only then does a foul leave the piles of those who still have cards to flip (rule 31)."""
    after = phase.after
    left = any(up and draw for up, draw in zip(after.up, after.draw, strict=True))
    return left and bool(phase.verdict.losers) and phase.reason is not Reason.BUBBLE


def last_card_words(seats: Sequence[Seat], board: CardBoard, hands: Sequence[int]) -> Words:
    title = _("Last card for {name}!").format(name=names(seats, hands))
    if any(_partners_left(board, hand) for hand in hands):
        return Words(title, _("One more duel to empty that pile"))
    if any(not _partners_left(board, hand) for rank in board.finished for hand in rank):
        return Words(title, _("One more duel to finish"))
    return Words(title, _("One more duel to win"))


def _partners_left(board: CardBoard, hand: int) -> bool:
    """Whether another hand of its side still has cards."""
    others = (other for other in range(len(board.up)) if other != hand)
    return any(board.showing.partners(hand, other) and board.cards_left(other) for other in others)


def bubble_words(seats: Sequence[Seat], bubbles: Sequence[float]) -> Words:
    if len(set(bubbles) - {0}) > 1:
        return Words(_("Bubbles!"), _("Is their bubble bigger than yours? Grab after it pops"))
    owners = names(seats, (hand for hand, seconds in enumerate(bubbles) if seconds))
    title = _("A bubble for {name}!").format(name=owners)
    return Words(title, _("Everyone else: grab for that card after the pop"))


def out_words(seats: Sequence[Seat], board: CardBoard, hands: Sequence[int]) -> Words:
    """`board` is as the verdict leaves it."""
    name, animals = names(seats, hands), [seat.animal for seat in seats]
    if not any(_partners_left(board, hand) for hand in hands):
        return Words(_("No cards left for {name}!").format(name=name))
    if len(set(animals)) < len(animals):
        return Words(_("One hand done, {name}!").format(name=name), _("Now for the other"))
    return Words(_("No cards left for {name}!").format(name=name), _("The team plays on"))


def special_words(special: Special, seats: Sequence[Seat] = ()) -> Words:
    title, detail = map(_, _SPECIALS[special])
    if special is Special.HANDS and any(seat.swings and not seat.bot for seat in seats):
        detail = _("Slap straight down, or press {button}")
    return Words(title, detail.format(button=players_flip_buttons(seats)))


def unseen_words(board: CardBoard) -> Words:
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
