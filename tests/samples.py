"""`make test` checks each rule on a small sample, and `make sweeps` on a large one."""

import os

import pytest

_IS_SWEEP = bool(os.environ.get("BURROW_SWEEP"))

only_in_sweeps = pytest.mark.skipif(not _IS_SWEEP, reason="too slow for every commit: make sweeps")


def sample_size(usual, sweep):
    return sweep if _IS_SWEEP else usual
