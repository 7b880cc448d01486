"""Waits while a puzzle is made on demand."""

from burrow.messages import text
from burrow.mines.puzzles.puzzle import Puzzle
from burrow.query import decode_query
from burrow.web.control.commands import AnyTask, Command, Go, Message, Task, Visit
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.screen_parts import ModeScreen, Notes


class Making(MinesMode):
    """Shows the draft's board, covered. Cancel leads to the map."""

    def offers(self) -> dict[str, Command]:
        return {"puzzles": Visit("puzzles", {})}

    def task(self) -> AnyTask:
        # The import is late, so that a classic game starts without the code for puzzles.
        from burrow.mines.puzzles.links import made

        assert self.attempt.settings.puzzle
        work, leave = made(self.attempt.settings.puzzle), self.offers()["puzzles"]
        return Task(work, _opening, text("busy.making_puzzle"), leave)

    def screen_part(self) -> ModeScreen:
        return ModeScreen(Notes(Message(""), {}), name="making")


def _opening(puzzle: Puzzle) -> Command:
    return Go(decode_query(puzzle.address), replaces=True)
