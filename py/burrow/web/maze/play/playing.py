"""Walking the maze: as it is, or with what a solver has left on it."""

from typing import TYPE_CHECKING, NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.playing.sight import in_sight
from burrow.messages import text
from burrow.web.control.commands import AnyTask, Command, Message, WithHelp
from burrow.web.control.events import Event
from burrow.web.control.screen import Card
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.commands import ReturnToWalk
from burrow.web.maze.events import Drag, Grab, Key, Swipe, Tap
from burrow.web.maze.mode import Context, MazeMode, ModeScreen
from burrow.web.maze.play.commands import Move, ShowHint
from burrow.web.maze.play.racing import result_card
from burrow.web.maze.play.spoken import Narrator
from burrow.web.maze.play.status import status_of
from burrow.web.maze.play.steering import Steering

if TYPE_CHECKING:
    from burrow.maze.watching.runs import Run


class Playing(MazeMode):
    attempt: Attempt
    is_timed = True

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context, attempt.puzzle, attempt)
        self._steering = Steering(attempt.walk)

    def offers(self) -> dict[str, Command]:
        offers, attempt, figures = super().offers(), self.attempt, self.attempt.figures
        if attempt.is_over:
            return offers
        if figures and figures.moves_left(attempt.walk.state) is not None:
            offers["hint"] = WithHelp(ShowHint(figures), self.scoring.hint_question(attempt))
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

    def screen_part(self, invitation: str) -> ModeScreen:
        attempt, narrator = self.attempt, Narrator(self.attempt.maze, self.is_turned)
        scene = attempt.drawn_on(attempt.scene)
        part = self._walk_screen(scene, invitation)
        if attempt.is_foggy:
            scene.in_sight = in_sight(attempt.maze, attempt.walk.cell)
        if attempt.maze.features.dark and not attempt.is_over:
            scene.lit = [state.cell for state in attempt.walk.passed]
        if attempt.is_hint_new and attempt.figures:
            status = Message(
                text("maze.hint", count=attempt.figures.moves_left(attempt.walk.state))
            )
            return part._replace(status=status, spoken=narrator.way(attempt.hint))
        if (
            self.puzzle.is_guided
            and attempt.figures
            and not (attempt.is_over or attempt.is_trapped)
        ):
            scene.hint = attempt.way_on(attempt.figures)
            scene.shows_hand = not attempt.walk.moves
            return part._replace(spoken=f"{part.spoken} {narrator.way(scene.hint)}")
        return part

    def _walk_screen(self, scene: Scene, invitation: str) -> ModeScreen:
        attempt = self.attempt
        has_won = attempt.walk.result == "won" and attempt.has_begun
        return ModeScreen(
            "playing",
            [scene],
            status_of(attempt, self.scoring, self.host, invitation),
            spoken=Narrator(attempt.maze, self.is_turned).position(attempt.walk),
            draggable="nothing" if attempt.is_over else "player",
            shows_result=True,
            card=self._card() if has_won else None,
        )

    def _card(self) -> Card:
        card, challenge = self.scoring.card(self.attempt), self.attempt.challenge
        return (
            result_card(self.attempt, challenge)._replace(stars=card.stars) if challenge else card
        )


class Marking(NamedTuple):
    """What a solver or the heat map has drawn on the maze."""

    scene: Scene
    status: Message
    run: "Run | None" = None


class Showing(Playing):
    """Walking a maze that is marked."""

    def __init__(self, context: Context, attempt: Attempt, marking: Marking) -> None:
        super().__init__(context, attempt)
        self._marking = marking
        self._actions_before = attempt.actions_taken  # The marking's status holds until a move.

    @property
    def run_on_show(self) -> "Run | None":
        return self._marking.run

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | dict.fromkeys(("clear", "back"), ReturnToWalk())
        offers.pop("hint", None)
        return offers

    def screen_part(self, invitation: str) -> ModeScreen:
        part = self._walk_screen(self.attempt.drawn_on(self._marking.scene), invitation)
        has_moved = self._actions_before != self.attempt.actions_taken
        return part if has_moved else part._replace(status=self._marking.status)
