"""The animals stay at the table, so a guest who has to wait needs something else to be called."""

from collections.abc import Iterable
from itertools import chain, count

from jungle_motion.names import same_name

# Each reads the same in English and in French, so a recording or a cup can hold it as a name.
NICKNAMES = (
    "Kiwi", "Mango", "Coco", "Papaya", "Bongo", "Yuzu", "Samba", "Cacao",
    "Melon", "Tango", "Pomelo", "Goji", "Baobab", "Mambo", "Moka", "Tapioca",
)  # fmt: skip


def free_nickname(taken: Iterable[str]) -> str:
    names = list(taken)
    numbered = (f"{name} {number}" for number in count(2) for name in NICKNAMES)
    offered = chain(NICKNAMES, numbered)
    return next(new for new in offered if not any(same_name(new, name) for name in names))
