"""What is worth saying about a verdict."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from jungle_motion.host.lines import Line, about
from jungle_motion.referee.calls import Tiebreak, Verdict
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason

HUGE = 10  # cards in one verdict
FAR_BEHIND = 6  # cards more than the leader
LIGHTNING = 0.4  # seconds from the card to the grab


class Remark(NamedTuple):
    ways: tuple[tuple[Line, ...], ...]  # to put it
    is_rare: bool  # It is made even if the totem has only just spoken.


def passing(*ways: Line) -> Remark:
    return Remark(tuple((line,) for line in ways), is_rare=False)


def rare(*ways: Line) -> Remark:
    return passing(*ways)._replace(is_rare=True)


_FOULS = {
    Reason.NO_MATCH: passing(Line.FOUL_HUG, Line.FOUL_HANDS, Line.FOUL_QUICK),
    Reason.LOOK_ALIKE: passing(Line.LOOK_ALIKE_COUSINS, Line.LOOK_ALIKE_GLASSES),
    Reason.NOT_YOUR_MATCH: passing(Line.NOT_YOUR_DUEL),
    Reason.TOPPLED: rare(Line.TOPPLED),
    Reason.BUBBLE: rare(Line.BUBBLE_BURST),
}


def on_a_foul(verdicts: Sequence[Verdict], seats: Sequence[Seat], cards: int) -> Iterator[Remark]:
    """The last of `verdicts`, which cost so many cards. The best remark comes first."""
    foul = verdicts[-1]
    fouls = (each.hand for each in verdicts if each.outcome is Outcome.FOUL)
    *earlier, animal = (seats[hand].animal for hand in fouls if hand is not None)
    if foul.fooled_by is not None:
        lines = about(seats[foul.fooled_by].animal, "FEINT"), about(animal, "FOOLED")
        yield Remark((lines,), is_rare=True)
    if cards >= HUGE:
        yield rare(Line.HUGE_FOUL_UNDER, Line.HUGE_FOUL_BAG, Line.HUGE_FOUL_HOUSE)
    if not foul.losers:  # A heart paid for it. Whoever has hearts is too small to be teased.
        yield passing(Line.FORGIVEN)
        return
    if earlier.count(animal) == 2:
        yield rare(Line.THIRD_FOUL, Line.THIRD_FOUL_SIT)
    if foul.reason in _FOULS:
        yield _FOULS[foul.reason]


def on_a_win(verdicts: Sequence[Verdict]) -> Iterator[Remark]:
    """The last of `verdicts`. The best remark comes first."""
    win = verdicts[-1]
    contests = (each for each in reversed(verdicts) if each.outcome in (Outcome.WIN, Outcome.FOUL))
    run = takewhile(lambda each: (each.outcome, each.hand) == (Outcome.WIN, win.hand), contests)
    if streak := {3: Line.STREAK_THREE, 5: Line.STREAK_FIVE}.get(len(list(run))):
        yield rare(streak)
    if win.tiebreak is Tiebreak.TUG_OF_WAR:
        yield rare(Line.TUG_WON)
    elif win.photo_finish:
        yield rare(Line.PHOTO_FINISH_WHISKER, Line.PHOTO_FINISH_BLINK)
    if win.reason is not Reason.MATCH:
        return
    if _is_revenge(win, verdicts[:-1]):
        yield passing(Line.REVENGE_SWEET, Line.REVENGE_BACK)
    own = (entry.reaction for entry in win.entries if entry.hand == win.hand)
    if not win.seen_before and 0 < next(own, 0) < LIGHTNING:
        yield passing(Line.LIGHTNING)


def _is_revenge(win: Verdict, earlier: Sequence[Verdict]) -> bool:
    """The winner's last duel was lost, and to someone who has lost this one."""
    duels = (each for each in reversed(earlier) if each.reason is Reason.MATCH)
    last = next((duel for duel in duels if win.hand in (duel.hand, *duel.losers)), None)
    return last is not None and win.hand in last.losers and last.hand in win.losers


class Race:
    """Who leads, and who has been far behind. In teams, one hand's cards tell neither."""

    def __init__(self) -> None:
        self._leader: int | None = None  # the last to have led alone
        self._trailed: set[int] = set()  # since they last led

    def after_a_verdict(self, ledger: Ledger) -> list[Remark]:
        board = ledger.board
        counts = {hand: board.cards_left(hand) for hand in ledger.playing}
        cards = {hand: count for hand, count in counts.items() if count is not None}
        has_finishers = sum(map(len, ledger.ranking)) > len(cards)
        if has_finishers or len(cards) < 2 or len(ledger.side_of(0)) > 1:
            return []
        order = sorted(cards, key=cards.__getitem__)
        first, last = order[0], order[-1]
        if cards[order[-2]] < cards[last] >= cards[first] + FAR_BEHIND:
            self._trailed.add(last)
        if cards[first] == cards[order[1]] or first == self._leader:
            return []
        remarks = [rare(Line.COMEBACK)] * (first in self._trailed)
        remarks += [passing(Line.NEW_LEADER, Line.NEW_LEADER_CROWN)] * (self._leader is not None)
        self._leader = first
        self._trailed.discard(first)
        return remarks
