"""Sets of cells as big integers, with one bit a cell: union is `|`, and size is `bit_count()`."""

from collections.abc import Iterable
from functools import lru_cache

from burrow.mines.field import neighbour_table


def to_bits(cells: Iterable[int]) -> int:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def cells_in(bits: int) -> list[int]:
    cells = []
    while bits:
        cell = bits.bit_length() - 1
        cells.append(cell)
        bits ^= 1 << cell
    return cells[::-1]


@lru_cache(maxsize=2)
def neighbour_bits(width: int, height: int) -> list[int]:
    return [to_bits(cells) for cells in neighbour_table(width, height)]
