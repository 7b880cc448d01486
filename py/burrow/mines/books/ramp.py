"""Make a book's pencil puzzles, so that they rise from one grade to another."""

from collections.abc import Sequence

from burrow.dice import Dice
from burrow.mines.books.printed_field import PrintedField
from burrow.work import Work, with_progress

# The kinds of a book's mix that are pencil puzzles, and the grid of each.
MINE_KINDS = {"mines": "square", "hex-mines": "hexagon"}


def printed_fields(
    kinds: Sequence[str], grades: Sequence[str], count: int, seed: int
) -> Work[list[PrintedField]]:
    """Make about as many puzzles of each grade. The kinds take turns."""
    dice, fields = Dice(seed), []
    for index in range(count):
        # With few puzzles, a grade in the middle is skipped and the last is still reached.
        is_last = index == count - 1 > 0
        grade = grades[-1 if is_last else index * len(grades) // count]
        making = PrintedField.making(MINE_KINDS[kinds[index % len(kinds)]], grade, dice)
        fields.append((yield from with_progress(index / count, making)))
    return fields
