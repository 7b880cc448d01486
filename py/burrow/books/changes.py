"""Replace or move single puzzles of a book, and leave all the others as they are."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from burrow.dice import Dice
from burrow.messages import InputError
from burrow.paper.puzzle import PrintedPuzzle
from burrow.query import Query, quoted, whole_number
from burrow.work import Work, with_progress

# The puzzles that were made as replacements, by their number and the times that it was replaced.
Replacements = dict[tuple[int, int], PrintedPuzzle]

_MOST_CHANGES = 999


class Changes(NamedTuple):
    """The puzzles are replaced first, and then moved one after another. Numbers begin at 1."""

    replaced: tuple[int, ...] = ()  # A number that is repeated is replaced again.
    moves: tuple[tuple[int, int], ...] = ()  # Each is a puzzle's number, and its new number.

    @classmethod
    def from_query(cls, query: Query, count: int) -> Self:
        replaced, moves = (
            re.findall(r"[^\s,;]+", query.get(name, "")) for name in ("replace", "move")
        )
        if len(replaced) + len(moves) > _MOST_CHANGES:
            raise InputError("error.too_many_changes", high=_MOST_CHANGES)
        if bad := next((move for move in moves if move.count("-") != 1), ""):
            raise InputError("error.move", value=quoted(bad))
        pairs = (move.split("-") for move in moves)
        return cls(
            tuple(whole_number("puzzle_number", number, 1, count) for number in replaced),
            tuple(
                (
                    whole_number("puzzle_number", a, 1, count),
                    whole_number("new_number", b, 1, count),
                )
                for a, b in pairs
            ),
        )

    def to_query(self) -> dict[str, str]:
        moves = (f"{old}-{new}" for old, new in self.moves)
        return {"replace": ",".join(map(str, self.replaced)), "move": ",".join(moves)}

    def replacing(self, number: int, count: int) -> "Changes":
        """Also replace the puzzle that now has this number."""
        return self._replace(replaced=(*self.replaced, self._order(count)[number - 1]))

    def moving(self, old: int, new: int) -> "Changes":
        return self._replace(moves=(*self.moves, (old, new))) if old != new else self

    def applied(
        self, puzzles: Sequence[PrintedPuzzle], seed: int, known: Replacements
    ) -> Work[list[PrintedPuzzle]]:
        """Return the changed book. New replacements are added to `known`."""
        changed = list(puzzles)
        for number, times in Counter(self.replaced).items():
            if (number, times) not in known:
                # Each replacement has dice of its own, so that it disturbs no other.
                dice = Dice((seed * (_MOST_CHANGES + 1) + number) * (_MOST_CHANGES + 1) + times)
                known[number, times] = yield from with_progress(
                    1, puzzles[number - 1].another(dice)
                )
            changed[number - 1] = known[number, times]
        return [changed[number - 1] for number in self._order(len(puzzles))]

    def _order(self, count: int) -> list[int]:
        """List the numbers that the puzzles had before they were moved."""
        order = list(range(1, count + 1))
        for old, new in self.moves:
            order.insert(new - 1, order.pop(old - 1))
        return order
