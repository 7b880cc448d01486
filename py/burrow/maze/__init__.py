"""Mazes: grids, generators, solvers and figures."""

from burrow.maze.making.building import generate
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solve
from burrow.maze.steps import Solution

__all__ = ["Maze", "MazeSettings", "Solution", "generate", "solve"]
