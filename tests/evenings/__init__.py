"""Whole evenings of guests who do what their screens say."""

import pytest

pytest.register_assert_rewrite(
    "tests.evenings.guests", "tests.evenings.promises", "tests.evenings.queue_promises"
)
