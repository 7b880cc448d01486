"""What a maze's address asks for: a puzzle, and what to do once on arriving there."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from burrow.maze.playing.puzzle import DailyPuzzle, Puzzle
from burrow.maze.solvers import SOLVERS, check_racers
from burrow.query import Query, decode_query, encode_query, one_of, read_switch, whole_number
from burrow.web.saved.dailies import Dailies
from burrow.web.saved.store import Store

_LAST_STEP = 999_999_999


class StoredPicture(NamedTuple):
    data: bytes
    choices: Query  # How to read it.


@dataclass(frozen=True)
class Request:
    """Only the puzzle names the saved game. The rest is done once, and then leaves the address."""

    puzzle: Puzzle
    watch: bool = False  # Show the generator at work.
    solvers: tuple[str, ...] = ()  # Show this solver at work, or race these.
    step: int | None = None  # Pause what is shown at this step.
    again: bool = False  # Begin the level anew, if its saved walk is over.
    edit: bool = False  # Open the level maker.
    picture: StoredPicture | None = None  # Show this in front of the puzzle.

    @classmethod
    def from_query(cls, query: Query) -> Self:
        names = dict.fromkeys(query["solver"].split(",") if "solver" in query else ())
        solvers = tuple(one_of("solver", name, SOLVERS) for name in names)
        if len(solvers) > 1:
            check_racers(solvers)
        step = whole_number("step", query["step"], 0, _LAST_STEP) if "step" in query else None
        puzzle = Puzzle.from_query(query)
        if puzzle.is_fixed:
            return cls(puzzle, False, solvers, step, again=read_switch(query, "again"))
        is_dug = not (puzzle.is_opened or puzzle.is_own_level)
        watch, edit = read_switch(query, "watch") and is_dug, read_switch(query, "edit")
        return cls(puzzle, watch, solvers, step, edit=edit)

    def to_query(self) -> dict[str, str]:
        return self.puzzle.to_query()


def with_rules_as_begun(puzzle: Puzzle, store: Store) -> Puzzle:
    """A daily's plain link leads to the player's walk, whatever rules they chose for it."""
    if not isinstance(puzzle, DailyPuzzle) or puzzle.to_query() != puzzle.origin:
        return puzzle
    games = dict(Dailies(store).games_of("maze", puzzle.day))
    without_rules = games.get(encode_query(puzzle.origin))
    if not games or (without_rules and without_rules.moves):
        return puzzle
    latest = decode_query(next(iter(games)))
    return replace(puzzle, strikes="strikes" in latest, fog="fog" in latest)
