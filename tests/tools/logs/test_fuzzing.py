import pytest

from tests.tools.logs.fuzzing import try_one

ONCE_FAILED = [
    421,  # The advice took one column for both the time and an axis.
    1001744,  # It dropped the names through which the header had been found.
]


@pytest.mark.parametrize("seed", [*range(30), *ONCE_FAILED])
def test_a_damaged_log_is_read_or_gets_one_line_whose_advice_works(seed, tmp_path):
    assert try_one(seed, tmp_path) in ("read", "refused", "advised")
