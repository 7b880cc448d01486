"""A state of a maze: where the player is, and how everything else stands."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from burrow.messages import InputError, listed, text

# A fact is a name and a value, such as `("keys", "round")` or `("boulders", 12)`.
Fact = tuple[str, Any]
# The value of `keys` is a shape, and that of any other fact is a cell.
FACT_NAMES = ("keys", "treats_left", "boulders", "foxes", "shut_gates", "holes", "crumbles")


class State(NamedTuple):
    """The player's cell, and the facts that moves can change.

    It prints as `State(cell=29, keys={'round'})`, and `state.of("keys")` then gives `["round"]`.
    """

    cell: int
    facts: frozenset[Fact] = frozenset()

    def of(self, name: str) -> list[Any]:
        """Return the sorted values of the facts with this name."""
        values = sorted([value for other, value in self.facts if other == name])
        if not values and name not in FACT_NAMES:
            raise InputError("error.no_fact", name=repr(name), allowed=listed(FACT_NAMES))
        return values

    def changed(self, remove: Iterable[Fact] = (), add: Iterable[Fact] = ()) -> "State":
        return State(self.cell, self.facts.difference(remove).union(add))

    def __lt__(self, other: Any) -> bool:
        """Order any two states, as a heap needs for ties. Sets alone are not always ordered."""
        if self.cell != other.cell:
            return bool(self.cell < other.cell)
        return sorted(self.facts) < sorted(other.facts)

    def in_words(self) -> str:
        """Describe it for a person: "cell 29, with the yellow key"."""
        parts = [text("code.cell", cell=self.cell)]
        for name in FACT_NAMES:
            if values := self.of(name):
                words = [text(f"state.{v}") if name == "keys" else str(v) for v in values]
                parts.append(text(f"state.{name}", count=len(values), values=listed(words)))
        return listed(parts)

    def __repr__(self) -> str:
        names = sorted({name for name, _ in self.facts})
        facts = "".join(f", {name}={{{repr(self.of(name))[1:-1]}}}" for name in names)
        return f"State(cell={self.cell}{facts})"
