"""What each pack holds, and the deal."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product

from jungle_motion.rules.cards import (
    FAMILIES,
    Card,
    Colour,
    Pile,
    Plain,
    Special,
    check_unique,
    parse_pile,
)
from jungle_motion.rules.chance import shuffle
from jungle_motion.rules.options import FEWEST_HANDS, MOST_HANDS, Options, Pack
from jungle_motion.rules.table import Table

SHORT_PILE = 6  # cards a hand in a short game, at least; a small table gets four hands' worth
_FOUR_COLOURS = (Colour.YELLOW, Colour.ORANGE, Colour.PURPLE, Colour.GREEN)


def _pack(symbols: Iterable[int], colours: Iterable[Colour], specials: dict[Special, int]) -> Pile:
    plain = [Plain(symbol, colour) for symbol, colour in product(symbols, colours)]
    return (*plain, *(card for card, count in specials.items() for _ in range(count)))


PACKS = {
    Pack.BASE: _pack(
        range(1, 19), _FOUR_COLOURS, {Special.IN: 3, Special.OUT: 3, Special.COLOUR: 2}
    ),
    Pack.EXTENSION: _pack(
        range(19, 37), _FOUR_COLOURS, {Special.HANDS: 3, Special.PASS: 3, Special.COLOUR: 2}
    ),
    Pack.EXPERT: _pack(range(37, 46), _FOUR_COLOURS, {Special.FREEZE: 2, Special.REVERSE: 2}),
    Pack.FIFTH_COLOUR: _pack(range(46, 53), Colour, {Special.CHAMELEON: 5}),
    Pack.CHILDREN: _pack(
        (family[0] for family in FAMILIES), _FOUR_COLOURS, {Special.IN: 2, Special.OUT: 2}
    ),
}


def deal(hands: int, options: Options, seed: int) -> Table:
    """Rule 1: equal piles, the remainder in the pot, and a random hand to start."""
    if not FEWEST_HANDS <= hands <= MOST_HANDS:
        raise ValueError(f"a game has {FEWEST_HANDS} to {MOST_HANDS} hands, not {hands}")
    options.check_hands(hands)
    cards = parse_pile(options.cards) or _deck(hands, options.packs)
    check_unique(cards)
    if options.short and not options.cards:
        cards, seed = _shorten(cards, hands, seed)
    cards, seed = shuffle(cards, seed)
    starters, seed = shuffle(range(hands), seed)
    ends = [0, *accumulate(pile_sizes(len(cards), options.shares or (1,) * hands))]
    return Table(
        draw=tuple(cards[start:end] for start, end in pairwise(ends)),
        up=((),) * hands,
        pot=cards[ends[-1] :],
        options=options,
        seed=seed,
        next_hand=starters[0],
    )


def pile_sizes(cards: int, shares: Sequence[int]) -> list[int]:
    """Rules 1 and 25. Equal shares get equal piles, and nobody gets none."""
    if cards < len(shares):
        raise ValueError(f"{cards} cards are too few for {len(shares)} hands")
    return [1 + (cards - len(shares)) * share // sum(shares) for share in shares]


def cut(packs: Iterable[Pack], size: int, alike: int, specials: Pile, seed: int) -> str:
    """About `size` cards: these specials, and whole symbols, `alike` of them from each family."""
    plain = [card for pack in packs for card in PACKS[pack] if isinstance(card, Plain)]
    families, seed = shuffle(FAMILIES, seed)
    if Special.CHAMELEON in specials:  # It would match nothing without blue cards.
        blue = {card.symbol for card in plain if card.colour is Colour.BLUE}
        families = tuple(sorted(families, key=blue.isdisjoint))
    present = {card.symbol for card in plain}
    kept: list[Card] = [*specials]
    for family in families:
        symbols, seed = shuffle(sorted(present.intersection(family)), seed)
        for symbol in symbols[:alike]:
            if len(kept) < size:
                kept += [card for card in plain if card.symbol == symbol]
    return " ".join(map(str, kept))


def _deck(hands: int, packs: tuple[Pack, ...]) -> Pile:
    if not packs:
        raise ValueError("a game needs at least one pack")
    if Pack.CHILDREN in packs and len(packs) > 1:
        raise ValueError("the children's deck is not mixed with other packs")
    cards = (card for pack in Pack if pack in packs for card in PACKS[pack])
    return tuple(card for card in cards if hands != 3 or card is not Special.COLOUR)  # rule 22


def _shorten(cards: Pile, hands: int, seed: int) -> tuple[Pile, int]:
    """Keeps whole symbols, so that duels stay frequent, and the special cards' share."""
    plain = [card for card in cards if isinstance(card, Plain)]
    symbols, seed = shuffle(sorted({card.symbol for card in plain}), seed)
    specials, seed = shuffle([card for card in cards if isinstance(card, Special)], seed)
    kept: list[Card] = []
    for symbol in symbols:
        kept += [card for card in plain if card.symbol == symbol]
        extra = specials[: round(len(specials) * len(kept) / len(plain))]
        if len(kept) + len(extra) >= SHORT_PILE * max(hands, 4):
            break
    return (*kept, *extra), seed
