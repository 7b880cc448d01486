"""Minesweeper: dealing, rules, exact odds, proofs, replays and autoplay.

A `Field` is where the mines are, and a `Position` is what the player can see of it. `deal` makes a
field from `MinesSettings` and a first click. A `Game` is a field with the moves played on it.
"""

from burrow.mines.api import (
    Explanation,
    Statistics,
    autoplay,
    choose,
    explain,
    puzzle,
    read,
    statistics,
)
from burrow.mines.dealing.deal import deal
from burrow.mines.field import Field
from burrow.mines.game import Game, Move
from burrow.mines.position import Position
from burrow.mines.reasoning.odds import mine_probabilities
from burrow.mines.settings import MinesSettings

__all__ = [
    "Explanation",
    "Field",
    "Game",
    "MinesSettings",
    "Move",
    "Position",
    "Statistics",
    "autoplay",
    "choose",
    "deal",
    "explain",
    "mine_probabilities",
    "puzzle",
    "read",
    "statistics",
]
