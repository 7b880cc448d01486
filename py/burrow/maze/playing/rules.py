"""The rules of a move. The player's walk, the searches and the model player all use them.

A state is a cell together with the items that are held, packed into one int: `held * grid.size +
cell`, where `held` has one bit for each item. In a maze without items, a state is just the cell.
"""

from burrow.maze.maze import Maze


class Rules:
    def __init__(self, maze: Maze) -> None:
        features = maze.features
        self.maze, self._size = maze, maze.grid.size
        self._is_plain = not features
        self._bit_at = {cell: 1 << index for index, cell in enumerate(features.items)}
        self._key_for = {door: self._bit_at[key] for key, door in features.keys}
        self._treats = (1 << len(features.treats)) - 1  # The bits of all the treats.
        self._far_mouths = features.far_mouths
        self.states = self._size << len(features.items)  # The number of possible states.
        self.start = self._arriving(maze.start, 0)

    def cell(self, state: int) -> int:
        return state % self._size

    def held(self, state: int) -> list[int]:
        """Return the cells of the items that have been picked up."""
        return [cell for cell, bit in self._bit_at.items() if state // self._size & bit]

    def is_home(self, state: int) -> bool:
        """Tell whether a state wins: it is at a goal, with every treat picked up."""
        held, cell = divmod(state, self._size)
        return cell in self.maze.goals and held & self._treats == self._treats

    def ways(self, state: int) -> list[int]:
        """Return the neighbours that can be stepped to. A door without its key is a wall."""
        held, cell = divmod(state, self._size)
        return [near for near in self.maze.exits(cell) if not self._key_for.get(near, 0) & ~held]

    def follow(self, state: int, near: int) -> list[int]:
        """Return the states that a move to the neighbour `near` passes through, and ends in.

        There is more than one if the move slides on ice or goes through a tunnel.
        """
        grid = self.maze.grid
        side = grid.side(self.cell(state), near)
        passed = [self._arriving(near, state)]
        while near in self.maze.features.ice and not self.is_home(passed[-1]):
            ahead = grid.around(near)[side]
            if ahead not in self.ways(passed[-1]):
                break
            near = ahead
            passed.append(self._arriving(near, passed[-1]))
        if near in self._far_mouths and not self.is_home(passed[-1]):
            passed.append(self._arriving(self._far_mouths[near], passed[-1]))
        return passed

    def onward(self, state: int) -> list[int]:
        """The states that are one move away."""
        if self._is_plain:
            return self.maze.exits(state)
        return [self.follow(state, near)[-1] for near in self.ways(state)]

    def _arriving(self, cell: int, before: int) -> int:
        """Return the state after entering `cell` from the state `before`, and taking any item."""
        return (before // self._size | self._bit_at.get(cell, 0)) * self._size + cell
