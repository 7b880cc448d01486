"""Changes made by hand to a maze, small enough to travel in its link."""

import re
from dataclasses import dataclass, replace
from typing import Self

from burrow.maze.features import Features
from burrow.maze.maze import MOST_MUDDY_CELLS, Maze
from burrow.maze.mechanics import MECHANICS, check_features, read_features
from burrow.messages import InputError
from burrow.names import tidy_name
from burrow.query import Query, whole_number
from burrow.text_files import require

# No cell has more sides than this. A wall's number is its lower cell times this, plus the side.
_SIDES = 8
_LAST_CELL = 99_999_999  # A limit for numbers read from a link, before the maze's size is known.


@dataclass(frozen=True)
class Edits:
    """The differences between an edited maze and its original. It is false if there are none."""

    # The walls that were drawn or erased, or in a maze of tiles the cells.
    flipped: frozenset[int] = frozenset()
    start: int | None = None
    goal: int | None = None
    mud: frozenset[int] = frozenset()  # The cells where mud was painted or wiped away.
    pieces: Features | None = None  # All the maze's features, if they differ from the original's.
    name: str = ""

    def __bool__(self) -> bool:
        return self != Edits()

    def applied_to(self, original: Maze) -> Maze:
        """Return an edited copy of the maze. Raises InputError if the edits do not fit it."""
        maze = original.copy()
        if original.solid is None:
            self._flip_walls(maze)
        elif self.flipped:
            self._flip_tiles(maze, bytearray(original.solid))
        maze.features = original.features if self.pieces is None else self.pieces
        if self.mud and not (takes_mud(maze) and max(self.mud) < maze.grid.size):
            raise InputError("error.edits")
        maze.terrain = frozenset(filter(maze.is_floor, original.terrain ^ self.mud))
        maze.start = original.start if self.start is None else self.start
        maze.goals = original.goals if self.goal is None else (self.goal,)
        ends = (maze.start, *maze.goals)
        if not all(map(maze.is_floor, ends)):
            raise InputError("error.edits")
        maze.gaps = tuple(gap for gap in maze.gaps if gap[0] in ends)
        if self and maze.features:
            _check_pieces(maze)
        return maze

    def with_pieces(self, features: Features, original: Maze) -> Self:
        pieces = None if features == original.features else features
        # Mud that was painted and is now under a wall would still rule pieces out.
        return replace(
            self, pieces=pieces, mud=frozenset() if features and not original.terrain else self.mud
        )

    def _flip_walls(self, maze: Maze) -> None:
        grid = maze.grid
        for wall in self.flipped:
            cell, side = divmod(wall, _SIDES)
            if cell >= grid.size or not grid.inner_sides[cell] >> side & 1:
                raise InputError("error.edits")
            change = maze.build if maze.passages[cell] >> side & 1 else maze.carve
            change(cell, grid.around(cell)[side])

    def _flip_tiles(self, maze: Maze, solid: bytearray) -> None:
        if max(self.flipped) >= len(solid):
            raise InputError("error.edits")
        for cell in self.flipped:
            solid[cell] ^= 1
        maze.lay_tiles(bytes(solid))

    @classmethod
    def from_query(cls, query: Query) -> Self:
        start, goal = (
            whole_number(end, query[end], 0, _LAST_CELL) if end in query else None
            for end in ("start", "goal")
        )
        flipped, mud = (frozenset(_numbers(query.get(name, ""))) for name in ("flip", "mud"))
        pieces = _pieces_in(query["pieces"]) if "pieces" in query else None
        return cls(flipped, start, goal, mud, pieces, tidy_name(query.get("name", "")))

    def to_query(self) -> dict[str, str]:
        flipped, mud = _spelled(sorted(self.flipped)), _spelled(sorted(self.mud))
        values = {
            "start": self.start,
            "goal": self.goal,
            "flip": flipped or None,
            "mud": mud or None,
            "pieces": None if self.pieces is None else _spelled_pieces(self.pieces),
            "name": self.name or None,
        }
        return {name: str(value) for name, value in values.items() if value is not None}


def _check_pieces(maze: Maze) -> None:
    try:
        require(not maze.terrain, "terrain")
        check_features(maze, maze.features)
    except InputError:
        raise
    except ValueError:
        raise InputError("error.edits") from None


def _spelled_pieces(features: Features) -> str:
    """Write each feature's name and cells, as in `boulders-c.1a_keys-3.9`."""
    cells: dict[str, list[int]] = {"dark": []} if features.dark else {}
    for name, part in features.parts():
        cells.setdefault(name, []).extend(part)
    return "_".join(f"{name.replace('_', '')}-{_spelled(cells[name])}" for name in cells)


def _pieces_in(written: str) -> Features:
    lists = dict(part.partition("-")[::2] for part in written.split("_") if part)
    document: dict[str, object] = {"dark": lists.pop("dark", None) is not None}
    for kind in MECHANICS:
        for key in kind.cell_keys + kind.pair_keys:
            cells = _numbers(lists.pop(key.replace("_", ""), ""))
            if key in kind.pair_keys and len(cells) % 2:
                raise InputError("error.edits")
            pairs = zip(cells[::2], cells[1::2], strict=False)
            document[key] = list(pairs) if key in kind.pair_keys else cells
    if lists:
        raise InputError("error.edits")
    return read_features(document)


def _spelled(numbers: list[int]) -> str:
    return ".".join(f"{number:x}" for number in numbers)


def _numbers(written: str) -> list[int]:
    """Parse hexadecimal numbers that are separated by dots."""
    if not re.fullmatch(r"([0-9a-f]{1,8}(\.[0-9a-f]{1,8})*)?", written):
        raise InputError("error.edits")
    return [int(number, 16) for number in written.split(".") if number]


def takes_mud(maze: Maze) -> bool:
    """Tell whether mud may be painted in this maze."""
    return maze.grid.size <= MOST_MUDDY_CELLS and not maze.features


def wall_number(maze: Maze, cell: int, neighbour: int) -> int:
    """Return the number that stands for the wall between two neighbours in `Edits.flipped`."""
    low, high = sorted((cell, neighbour))
    return low * _SIDES + maze.grid.side(low, high)
