"""A maze as a search problem. Play, hints, solvers and the level maker ask here for the rules."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any

from burrow.maze.maze import MUD_COST, Maze
from burrow.maze.mechanics import mechanics_of
from burrow.maze.mechanics.mechanic import Mechanic, Piece
from burrow.maze.state import State

_new_tuple = tuple.__new__  # This makes a State in half the time of calling the class.


class Problem:
    """The rules of a maze: its `start`, the `successors` of a state, and the test `is_goal`.

    A state is hashable, and prints as `State(cell=29, keys={'round'})`.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze, features = maze, maze.features
        self._mechanics = mechanics = mechanics_of(features)

        def having(rule: str) -> list[Mechanic]:
            return [one for one in mechanics if getattr(type(one), rule) != getattr(Mechanic, rule)]

        # A search makes many moves, so each rule asks only the mechanics that have a say in it.
        self._ending, self._making_way = having("ends_game"), having("make_way")
        self._blocking, self._stepping = having("blocks"), having("step")
        self._carrying, self._responding = having("carry"), having("respond")
        # Unless the board changes, a move to any other cell changes nothing but the player's cell.
        self._special = {*features.occupied, *features.ice}
        self._changes_board = features.changes_board
        facts = frozenset(fact for one in mechanics for fact in one.first_facts())
        self.start = self.entering(State(maze.start, facts), maze.start)

    def successors(self, state: State) -> list[tuple[State, int]]:
        """Return each state that is one move away, with the cost of that move."""
        return [(ahead, self.maze.cost(ahead.cell)) for ahead in self.onward(state)]

    def is_goal(self, state: State) -> bool:
        """Tell whether a state wins: it is at a goal, with every treat picked up."""
        is_home = state.cell in self.maze.goals and not self.is_caught(state)
        return is_home and all(one.allows_win(state) for one in self._mechanics)

    def cell(self, state: State) -> int:
        """Return the player's cell."""
        return state.cell

    def fewest_moves_left(self, state: State) -> float:
        """Return a lower bound on the moves that win. It is the heuristic of A* and greedy."""
        return self._estimate(state)

    @cached_property
    def _estimate(self) -> Callable[[State], float]:
        if not self.maze.features.rules:
            return lambda state: self.maze.fewest_moves_left(state.cell)
        from burrow.maze.estimates import Estimates  # Play needs no estimates.

        return Estimates(self.maze).fewest_moves_left

    def table(self, blank: Any) -> Any:
        """Return a table with an entry for each state, all of which begin as `blank`."""
        return defaultdict(lambda: blank)

    def onward(self, state: State) -> list[State]:
        """Return the states that are one move away."""
        exits, facts = self.maze.exits(state.cell), state.facts
        if self._special.isdisjoint(exits) and not self._changes_board:
            return [_new_tuple(State, (near, facts)) for near in exits]
        moves = [self.follow(state, near) for near in exits]
        return [passed[-1] for passed in moves if passed]

    def ways(self, state: State) -> list[int]:
        """Return the neighbours that can be stepped to."""
        return [near for near in self.maze.exits(state.cell) if self.follow(state, near)]

    def follow(self, state: State, near: int) -> list[State]:
        """Return the states that a move to the exit `near` passes through, or none if it is barred.

        There is more than one if the player slides or takes a tunnel, or if a fox moves.
        """
        if not (self._changes_board or near in self._special):
            return [State(near, state.facts)]
        if self.is_caught(state):
            return []
        for one in self._making_way:
            state = one.make_way(self, state, near)
        if self.is_blocked(state, near):
            return []
        passed = [self.entering(state, near)]
        for one in self._carrying:
            passed += one.carry(self, state.cell, passed[-1])
        for one in self._responding:
            passed += [] if self.is_goal(passed[-1]) else one.respond(self, passed[-1])
        return passed

    def is_blocked(self, state: State, cell: int) -> bool:
        """Tell whether something on a cell keeps all else from entering it."""
        for one in self._blocking:  # noqa: SIM110 (`any` is slower, and this runs most often)
            if one.blocks(state, cell):
                return True
        return False

    def is_caught(self, state: State) -> bool:
        return bool(self._ending) and any(one.ends_game(state) for one in self._ending)

    def entering(self, state: State, cell: int) -> State:
        """Return the state in which the player has just entered a cell."""
        left, state = state.cell, _new_tuple(State, (cell, state.facts))
        for one in self._stepping:
            state = one.step(left, state)
        return state

    def held(self, state: State) -> list[int]:
        """Return the cells of the items that have been picked up."""
        return [cell for one in self._mechanics for cell in one.held(state)]

    def pieces(self, state: State) -> list[Piece]:
        """Return what there is to draw in a state, besides the maze and the player."""
        return [piece for one in self._mechanics for piece in one.pieces(state)]


class CellProblem:
    """The problem of a maze in which only walls and mud matter. A state is just a cell.

    It has the methods of `Problem` that a search uses, and is several times as fast.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze, self.start = maze, maze.start
        self.onward, self.is_goal = maze.exits, maze.goals.__contains__
        self.fewest_moves_left = maze.fewest_moves_left

    def successors(self, state: int) -> list[tuple[int, int]]:
        mud = self.maze.terrain  # Calling `maze.cost` would slow Dijkstra by a tenth.
        return [(ahead, MUD_COST if ahead in mud else 1) for ahead in self.onward(state)]

    def table(self, blank: Any) -> list[Any]:
        return [blank] * self.maze.grid.size


def problem_of(maze: Maze | Problem) -> Any:
    """Return the problem to search. Its states are plain cells if the maze has no other rules."""
    if isinstance(maze, Problem):
        return maze
    return Problem(maze) if maze.features.rules else CellProblem(maze)
