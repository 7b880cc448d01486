"""A file that has been read, with the player's choices and what was found in it."""

from typing import NamedTuple

from burrow.maze.formats.readers.results import Reading, Source, Tracing
from burrow.maze.grids.grid import Point
from burrow.query import Query
from burrow.web.maze.open import choices

# An end that was not found waits at these shares of the file's size, so that it can be dragged.
_PARKED = {"start": 0.1, "goal": 0.9}


class OpenedFile(NamedTuple):
    data: bytes
    is_picture: bool
    choices: Query  # How the player asked for it to be read.
    found: Reading | Tracing
    packed: str  # Its maze, packed for a link. Empty if it has none to play, or one in doubt.
    name: str = ""  # Its name in the store, if it is kept there.
    is_stale: bool = False  # Whether the choices have changed since it was read.

    @property
    def source(self) -> Source:
        assert self.found.source
        return self.found.source

    @property
    def address(self) -> Query:
        """The query that reads the stored file again with the same choices."""
        kept = {name: value for name in choices.CHOICES if (value := self.choices.get(name))}
        return {"picture": self.name, **kept} if self.name else {}

    @property
    def wants_route(self) -> bool:
        """People bring a picture to have it solved, so its route is shown until they hide it."""
        return bool(self.choices.get("route", self.is_picture)) and not self.is_stale

    @property
    def found_ends(self) -> dict[str, Point]:
        found = self.found
        if isinstance(found, Tracing):
            return found.ends
        return {"start": self.place_of(found.maze.start), "goal": self.place_of(found.maze.goal)}

    @property
    def ends(self) -> dict[str, Point]:
        """Where the start and the goal are shown."""
        (width, height), ends = self.source.size, self.found_ends
        parked = {name: (width * share, height * share) for name, share in _PARKED.items()}
        ends = parked | ends | (choices.chosen_pixels(self.choices) if self.is_stale else {})
        # One would hide the other, so the goal moves to the far corner.
        return ends | {"goal": parked["goal"]} if ends["start"] == ends["goal"] else ends

    def place_of(self, cell: int) -> Point:
        """Return where a cell lies on the file."""
        assert isinstance(self.found, Reading)
        return self.source.place_of(self.found.maze.grid.centre(cell))

    def with_ends(self, ends: dict[str, Point]) -> Query:
        """Return the choices with these points of the file as ends."""
        values = {**self.choices, **{f"{name}_at": self._position(at) for name, at in ends.items()}}
        return {**values, "pixels": "1"} if self.is_picture else values

    def _position(self, point: Point) -> str:
        """Return a point as X,Y: in pixels for a picture, and in cells for a text."""
        found, size = self.found, self.source.size
        if isinstance(found, Reading) and not self.is_picture:
            point, size = self.source.position_at(point), found.maze.grid.extent
        inside = zip(point, size, strict=True)
        return ",".join(str(min(max(int(n), 0), round(length) - 1)) for n, length in inside)
