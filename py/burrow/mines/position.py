"""What a player sees. All reasoning starts from this, so none can peek at the mines."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Position:
    width: int
    height: int
    mines: int
    numbers: Mapping[int, int]  # By open cell.
    flags: frozenset[int] = frozenset()
