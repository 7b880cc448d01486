"""What a book asks of a puzzle, of either game."""

from collections.abc import Generator
from typing import Protocol

from burrow.dice import Dice
from burrow.paper.marks import Mark
from burrow.paper.page_setup import PageSetup, Rectangle
from burrow.picture import Point

GRADES = ("easy", "medium", "hard", "fiendish")


class PrintedPuzzle(Protocol):
    @property
    def game(self) -> str:
        """The view that plays it: `maze` or `mines`."""

    @property
    def address(self) -> str:
        """The address that opens it, with its `#`."""

    @property
    def grade(self) -> str:
        """One of GRADES, or empty if it was not measured."""

    @property
    def needs_page(self) -> bool:
        """Whether it must have a page to itself, however many puzzles other pages have."""

    def caption(self, setup: PageSetup, *, is_key: bool) -> str:
        """The words that belong to this puzzle alone, if any."""

    def rules(self, setup: PageSetup) -> list[str]:
        """The sentences that explain it. A page says each of them once."""

    def cell_in(self, box: Rectangle, setup: PageSetup) -> float:
        """The width of a cell when the puzzle fills the box."""

    def size_in(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> Point:
        """The width and the height that its drawing takes of the box."""

    def marks(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> list[Mark]:
        """Its drawing, or that of its answer, in the middle of the box."""

    def another(self, dice: Dice) -> "Generator[object, None, PrintedPuzzle]":
        """Make a different puzzle that can take its place."""
