"""A state of a maze: where the player is, and how everything else stands."""

from collections.abc import Iterable
from typing import Any, NamedTuple

# A fact is a name and a value, such as `("keys", "round")` or `("boulders", 12)`.
Fact = tuple[str, Any]


class State(NamedTuple):
    """The player's cell, and the facts that moves can change.

    It prints as `State(cell=29, keys={'round'})`, and `state.of("keys")` then gives `["round"]`.
    """

    cell: int
    facts: frozenset[Fact] = frozenset()

    def of(self, name: str) -> list[Any]:
        """Return the sorted values of the facts with this name."""
        return sorted([value for other, value in self.facts if other == name])

    def changed(self, remove: Iterable[Fact] = (), add: Iterable[Fact] = ()) -> "State":
        return State(self.cell, self.facts.difference(remove).union(add))

    def __repr__(self) -> str:
        names = sorted({name for name, _ in self.facts})
        facts = "".join(f", {name}={{{repr(self.of(name))[1:-1]}}}" for name in names)
        return f"State(cell={self.cell}{facts})"
