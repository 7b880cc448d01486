"""Sets of cells stored as integers, which are much faster to combine and copy than Python's sets.

Cell n is in a *bit set* if bit n is 1, so the set {0, 3} is 0b1001. These idioms recur:

    a | b            union                 a.bit_count()    the number of cells
    a & b            intersection          a >> cell & 1    whether the cell is in a
    a & ~b           difference            a & -a           the set of a's lowest cell
    sum(sets)        the union of sets that share no cell
"""

from collections.abc import Iterable


def to_bits(cells: Iterable[int]) -> int:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def cells_in(bits: int) -> list[int]:
    """List the cells of a bit set, lowest first."""
    cells = []
    while bits:
        cell = bits.bit_length() - 1
        cells.append(cell)
        bits ^= 1 << cell
    return cells[::-1]
