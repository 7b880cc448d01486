"""Mazes: make, read, solve, measure, draw and write them."""

from burrow.maze.api import Statistics, graded, level, puzzle, read, statistics, write
from burrow.maze.making.building import generate
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solve
from burrow.maze.steps import Solution

__all__ = [
    "Maze",
    "MazeSettings",
    "Problem",
    "Solution",
    "Statistics",
    "generate",
    "graded",
    "level",
    "puzzle",
    "read",
    "solve",
    "statistics",
    "write",
]
