"""What can be done to the walk in every mode: beginning it again, and switching its rules."""

from dataclasses import replace

from burrow.query import Query
from burrow.web.control.commands import Command, Restart
from burrow.web.control.mode import Asking
from burrow.web.control.racing import is_challenging
from burrow.web.maze.mode import Actions, MazeMode
from burrow.web.maze.play.commands import SetRules
from burrow.web.maze.play.racing import challenging


class PlayActions(Actions):
    def offers(self, mode: MazeMode) -> dict[str, Command]:
        attempt = mode.attempt
        if attempt and mode.scoring.stars(attempt):  # Stars are kept, so nothing would be lost.
            return {"restart": Restart()}
        if attempt and attempt.is_over and (mode.puzzle.race or mode.puzzle.is_own_level):
            return dict.fromkeys(("restart", "again"), Restart())
        if attempt and attempt.has_begun:
            question = "ask.restart_fog" if attempt.puzzle.fog else "ask.restart"
            return dict.fromkeys(("restart", "again"), Asking(mode, question, Restart()))
        return {}

    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        if action == "rules" and not (mode.puzzle.is_fixed or mode.puzzle.race):
            return SetRules(replace(mode.puzzle, strikes="strikes" in values, fog="fog" in values))
        if is_challenging(action) and (attempt := mode.attempt) and attempt.walk.result == "won":
            return challenging(mode.host, attempt, action, values)
        return None
