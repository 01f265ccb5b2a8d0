"""Marks for the tests that only make sense on one operating system."""

import sys

import pytest


def linux_only(why):
    return pytest.mark.skipif(sys.platform != "linux", reason=f"about Linux: {why}")
