"""Every way to deal a game, for property tests."""

from hypothesis import strategies as st

from jungle_motion.rules.options import Ending, Options, Pack

_MIXES = st.sets(st.sampled_from([p for p in Pack if p is not Pack.CHILDREN]), min_size=1)
packs = st.just((Pack.CHILDREN,)) | _MIXES.map(lambda mix: tuple(sorted(mix)))
seeds = st.integers(0, 2**32)


@st.composite
def deals(draw, short=None):
    """(hands, options)"""
    hands = draw(st.integers(2, 8))
    return hands, Options(
        draw(packs),
        short=draw(st.booleans()) if short is None else short,
        end=draw(st.sampled_from(Ending)),
        sides=(0, 1, 0, 1) if hands == 4 and draw(st.booleans()) else (),
        colour_until_covered=draw(st.booleans()),
    )
