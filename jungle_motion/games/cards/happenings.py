"""What happens at the table. It depends on which cards came up, and never on whether they match."""

from collections.abc import Iterator

from jungle_motion.games.cards.board import Choosing, Gathering, TableSight, on_last_card
from jungle_motion.referee import happenings, timing
from jungle_motion.referee.happenings import Happening
from jungle_motion.referee.sight import Dealing, Playing
from jungle_motion.rules.cards import Special


def at_the_table(sight: TableSight) -> Iterator[Happening]:
    for feint in sight.feints:
        yield happenings.Feinted(feint.t, feint.hand, feint.t)
        yield happenings.Swung(feint.t, feint.hand, feint.t)
    match phase := sight.phase:
        case Dealing():
            yield happenings.Dealt(phase.since)
        case Playing():
            yield from _in_play(sight, phase)
        case Choosing():
            yield happenings.Chose(sight.now, phase.winner, phase.selected)
        case Gathering():
            yield from _after_a_verdict(sight, phase)


def _in_play(sight: TableSight, phase: Playing) -> Iterator[Happening]:
    board, since, mark = sight.board, phase.since, sight.board.draw
    flipper = phase.revealed[0] if len(phase.revealed) == 1 else None
    if phase.revealed:
        yield happenings.CardCameUp(since, flipper, mark)
    if len(phase.revealed) > 1:
        yield happenings.Go(since, None, mark)
    for hand in phase.revealed:
        if isinstance(top := board.showing.tops[hand], Special):
            yield happenings.SpecialCameUp(since, flipper, mark, card=top)
    if last := [hand for hand in on_last_card(sight) if hand in phase.revealed]:
        yield happenings.LastCard(since, last[0], mark)
    if board.turn is not None:
        yield happenings.Turn(since, board.turn, mark)
        if phase.nudge:
            yield happenings.Dawdling(since + timing.NUDGE, board.turn)
    if phase.prompt:
        yield happenings.Unanswered(since + timing.UNSEEN)


def _after_a_verdict(sight: TableSight, phase: Gathering) -> Iterator[Happening]:
    mark = phase.verdict.t
    if targets := {transfer.target for transfer in phase.transfers}:
        flew = happenings.PotGrew if targets == {None} else happenings.CardsFlew
        yield flew(phase.cards_fly_at, targets.pop() if len(targets) == 1 else None, mark)
    if done := set(sight.board.showing.playing) - set(phase.after.showing.playing):
        yield happenings.WentOut(phase.until - timing.GATHER / 2, min(done), mark)
