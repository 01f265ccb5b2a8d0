"""What becomes of a game that was left. Leaving is no way out of a loss."""

from collections.abc import Collection, Iterable
from datetime import date

from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.store import Store


def note_who_is_losing(setup: Setup, losing: Iterable[Player], store: Store) -> None:
    """It is saved as the game goes, since the program may be killed."""
    ids = [player.id for player in losing]
    if store.evening.losing.get(setup.seed) != ids:
        store.evening.losing = store.evening.losing | {setup.seed: ids}
        store.save()


def note_the_end(setup: Setup, store: Store) -> None:
    store.evening.losing = {s: ids for s, ids in store.evening.losing.items() if s != setup.seed}


def give_up_the_others(still_on: Collection[int | None], party: Party, store: Store) -> None:
    """`still_on` has the seeds of the games that can still be resumed."""
    losing = store.evening.losing
    for ids in (ids for seed, ids in losing.items() if seed not in still_on):
        for player in filter(None, map(party.everyone.get, ids)):
            store.records.of(player.person).add_game(False, date.today())
    store.evening.losing = {seed: ids for seed, ids in losing.items() if seed in still_on}
