"""Slow but obviously right answers about a position. They share no code with the engine."""

from fractions import Fraction
from itertools import combinations

from hypothesis import strategies as st

from burrow.mines import Position


def touching(width, height, cell):
    y, x = divmod(cell, width)
    return {
        j * width + i
        for j in range(max(y - 1, 0), min(y + 2, height))
        for i in range(max(x - 1, 0), min(x + 2, width))
    } - {cell}


def fitting_fields(position):
    width, height, numbers = position.width, position.height, position.numbers
    covered = [cell for cell in range(width * height) if cell not in numbers]
    rules = [(touching(width, height, cell), number) for cell, number in numbers.items()]
    fields = map(frozenset, combinations(covered, position.mines))
    return [mines for mines in fields if all(len(mines & near) == n for near, n in rules)]


def brute_odds(position):
    fields = fitting_fields(position)
    return [
        None if cell in position.numbers else Fraction(sum(cell in f for f in fields), len(fields))
        for cell in range(position.width * position.height)
    ]


@st.composite
def small_positions(draw):
    width, height = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    cells = draw(st.permutations(range(width * height)))
    mines = set(cells[: draw(st.integers(1, min(len(cells) - 1, 5)))])
    opened = cells[len(mines) :][: draw(st.integers(0, len(cells)))]
    numbers = {cell: len(touching(width, height, cell) & mines) for cell in opened}
    return Position(
        width,
        height,
        len(mines),
        numbers,
        frozenset(draw(st.sets(st.sampled_from(cells), max_size=2))) - numbers.keys(),
    )
