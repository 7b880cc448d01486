"""Minesweeper: dealing, rules and exact odds."""

from burrow.mines.dealing import deal
from burrow.mines.field import Field
from burrow.mines.game import Game, Move
from burrow.mines.position import Position
from burrow.mines.reasoning.odds import mine_probabilities
from burrow.mines.settings import MinesSettings

__all__ = ["Field", "Game", "MinesSettings", "Move", "Position", "deal", "mine_probabilities"]
