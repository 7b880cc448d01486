"""What an address of the Minesweeper view asks for."""

from typing import NamedTuple

from burrow.challenge import Challenge
from burrow.mines.settings import MinesSettings


class Request(NamedTuple):
    settings: MinesSettings
    rival: Challenge | None = None
    review: str = ""  # The name of a saved game, to be opened in review.

    def to_query(self) -> dict[str, str]:
        return self.settings.to_query() | ({"race": self.rival.packed()} if self.rival else {})
