"""Mazes and Minesweeper.

The public interface is what `burrow`, `burrow.maze` and `burrow.mines` list in `__all__`,
and the modules that the built-in algorithms import, since learners keep copies of those.
Every other module is private, and may change in any release.
"""

from burrow.messages import InputError

__all__ = ["InputError"]
