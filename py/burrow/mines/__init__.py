"""Minesweeper: dealing and rules."""

from burrow.mines.dealing import deal
from burrow.mines.field import Field
from burrow.mines.game import Game, Move
from burrow.mines.settings import MinesSettings

__all__ = ["Field", "Game", "MinesSettings", "Move", "deal"]
