"""Scenes that an algorithm's steps change."""

import copy
from abc import ABC, abstractmethod
from array import array
from typing import Any, Self

from burrow.maze.drawing.scene import DISCARDED, FRONTIER, ROCK, ROUTE, VISITED, Scene
from burrow.maze.drawing.tiles import FLOOR, plain_colours
from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.space import Space
from burrow.maze.state import State
from burrow.maze.steps import BUILD, CARVE, LEAVE, QUEUE, VISIT, Solution, Step

SMALL = 12_000  # A maze with more cells gets no arrows or numbers, since nobody could read them.


class LiveScene(Scene, ABC):
    """A scene that `show` changes, one step at a time."""

    @abstractmethod
    def show(self, step: Step) -> None: ...

    @abstractmethod
    def show_answer(self, answer: Any) -> None:
        """Show what the algorithm returned."""

    def copy(self) -> Self:
        duplicate = copy.copy(self)
        duplicate.colours, duplicate.parents, duplicate.costs = (
            self.colours[:],
            self.parents[:],
            self.costs[:],
        )
        return duplicate


class DiggingScene(LiveScene):
    """Shows a generator's steps, by applying them to its own copy of the maze."""

    def __init__(self, blank: Maze, builds_walls: bool) -> None:
        super().__init__(blank.copy())
        self.shows_ends = False
        if not builds_walls:
            self.colours = self.colours.replace(bytes([FLOOR]), bytes([ROCK]))

    def show(self, step: Step) -> None:
        action, origin, cell = step
        colours = self.colours
        if action == CARVE:
            self.maze.carve(origin, cell)
            colours[cell] = VISITED
            if colours[origin] != FLOOR:
                colours[origin] = VISITED
        elif action == BUILD:
            self.maze.build(origin, cell)
        elif action == LEAVE:
            colours[cell] = FLOOR if self.maze.passages[cell] else ROCK
        elif colours[cell] == ROCK:
            colours[cell] = FRONTIER
        if action != QUEUE:
            self.head = origin if action == LEAVE else cell

    def show_answer(self, answer: Maze) -> None:
        self.maze, self.colours = answer, plain_colours(answer)
        self.head, self.shows_ends = None, True

    def copy(self) -> Self:
        duplicate = super().copy()
        duplicate.maze = self.maze.copy()
        return duplicate


class SearchScene(LiveScene):
    """Shows a solver's steps, by colouring the cells."""

    parents: "array[int]"
    costs: "array[int]"

    def __init__(self, maze: Maze, *, has_tree: bool = False, pays_for_mud: bool = False) -> None:
        """With `has_tree`, the scene records each cell's parent and cost, for arrows and labels."""
        super().__init__(maze)
        self.visited = 0
        size = maze.grid.size if has_tree and maze.grid.size <= SMALL else 0
        self.parents, self.costs = array("i", [NOWHERE]) * size, array("i", [0]) * size
        self._pays_for_mud = pays_for_mud

    def show(self, step: Step) -> None:
        action, origin, cell = step
        is_new = self.colours[cell] in (FLOOR, FRONTIER)
        if action != QUEUE:
            self.visited += is_new
            self.colours[cell] = VISITED if action == VISIT else DISCARDED
            self.head = origin if action == LEAVE else cell
        elif is_new:
            self.colours[cell] = FRONTIER
        if is_new and self.parents and action != LEAVE:
            self._attach(origin, cell, is_final=action == VISIT)

    def show_answer(self, answer: Solution) -> None:
        self.route, self.head = answer.route or (), None
        for cell in self.route:
            self.colours[cell] = ROUTE

    def _attach(self, origin: int, cell: int, is_final: bool) -> None:
        """Record `origin` as the cell's parent, if this is a visit or the cheapest way so far."""
        has_no_parent = self.parents[cell] == NOWHERE
        if origin == cell or cell == self.maze.start:
            self.parents[cell] = cell if has_no_parent else self.parents[cell]
            return
        cost = self.costs[origin] + (self.maze.cost(cell) if self._pays_for_mud else 1)
        if is_final or has_no_parent or cost < self.costs[cell]:
            self.parents[cell], self.costs[cell] = origin, cost


class StateScene(SearchScene):
    """Shows a search over states: the cells that it has been to, and the pieces of the latest.

    A search reaches one cell in many states, so a cell has no single parent or cost to show.
    """

    def __init__(self, space: Space) -> None:
        super().__init__(space.maze)
        self.space = space
        # For each state, the moves and the step at which it was first visited. Every replay writes
        # the same values, so the checkpoints' copies can share this.
        self._first_visits: dict[int, tuple[int, int]] = {}
        self._steps_shown = 0
        self._current = space.start

    @property
    def state(self) -> State | None:
        """The state of the latest step, or None if that step names only a cell."""
        return self.space.state(self._current)

    def moves_to(self, origin: int, number: int) -> int:
        """Return the moves by which the search reaches a state through `origin`."""
        return 0 if origin == number else self._first_visits.get(origin, (0, 0))[0] + 1

    def show(self, step: Step) -> None:
        action, origin, number = step
        visited, self._steps_shown = self.visited, self._steps_shown + 1
        super().show((action, self.space.cell(origin), self.space.cell(number)))
        if action == VISIT:
            first = self.moves_to(origin, number), self._steps_shown
            visited += self._first_visits.setdefault(number, first) == first
        if action != QUEUE:
            self._current = number if action == VISIT else origin
        self.visited = visited

    def show_answer(self, answer: Solution) -> None:
        super().show_answer(answer)
        self._current = self.space.start


def search_scene(
    space: Space, *, has_tree: bool = False, pays_for_mud: bool = False
) -> SearchScene:
    if space.has_rules:
        return StateScene(space)
    return SearchScene(space.maze, has_tree=has_tree, pays_for_mud=pays_for_mud)
