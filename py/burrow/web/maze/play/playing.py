"""Walking the maze: as it is, or with what a solver has left on it."""

from burrow.web.control.commands import AnyTask, Command, WithHelp
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.events import Display, Drag, Grab, Key, Move, Rest, ShowHint, Swipe, Tap
from burrow.web.maze.mode import MazeMode
from burrow.web.maze.play.steering import Steering


class Playing(MazeMode):
    attempt: Attempt
    is_timed = True

    def __init__(self, host: Host, attempt: Attempt) -> None:
        super().__init__(host, attempt.puzzle, attempt)
        self._steering = Steering(attempt.walk)

    def offers(self) -> dict[str, Command]:
        offers, attempt, figures = super().offers(), self.attempt, self.attempt.figures
        if attempt.is_over:
            return offers
        if figures and figures.moves is not None and not attempt.is_trapped:
            question = "ask.help_level" if self.puzzle.level else ASK_BEFORE_HELP
            offers["hint"] = WithHelp(ShowHint(figures), question)
        if attempt.can_be_undone and attempt.walk.moves:
            offers["take_back"] = offers["undo"] = Move(attempt.way_back())
        return offers

    def on_board(self, event: Event) -> Command | None:
        if self.attempt.is_over:
            return None
        match event:
            case Key(heading, is_repeat):
                return Move(self._steering.key(heading, is_repeat))
            case Swipe(heading):
                return Move(self._steering.swipe(heading))
            case Tap(point):
                return Move(self._steering.tap(point))
            case Drag(origin, point):
                return Move(self._steering.drag(origin, point))
            case Grab(point):
                self._steering.grab(point)
        return None

    def task(self) -> AnyTask | None:
        return self.measuring()


class Showing(Playing):
    def __init__(self, host: Host, attempt: Attempt, display: Display) -> None:
        super().__init__(host, attempt)
        self.display = display
        self.nudges = attempt.nudges  # Its status holds until the next move.

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | {"clear": Rest(), "back": Rest()}
        offers.pop("hint", None)
        return offers
