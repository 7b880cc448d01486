"""Changing the maze by hand. Each finished stroke gives the puzzle a new address."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import MUD_COST
from burrow.maze.playing.edits import takes_mud
from burrow.messages import text
from burrow.query import encode_query
from burrow.web.control.commands import AnyTask, Command, Message
from burrow.web.control.events import Event
from burrow.web.control.screen import Button, slot
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.commands import MazeCommand, MazeGame, ReturnToWalk
from burrow.web.maze.events import Drag, Drop, Grab, Key, Tap
from burrow.web.maze.layout import HINT_SLOT
from burrow.web.maze.make.editor import Editor
from burrow.web.maze.mode import Context, MazeMode, ModeScreen
from burrow.web.maze.play.spoken import Narrator


class Editing(MazeMode):
    attempt: Attempt

    def __init__(
        self, context: Context, attempt: Attempt, editor: Editor, has_changed: bool
    ) -> None:
        """`has_changed` is False until the first stroke after Edit was pressed."""
        super().__init__(context, attempt.puzzle, attempt)
        self.editor, self.has_changed = editor, has_changed

    def offers(self) -> dict[str, Command]:
        editor = self.editor
        changes: dict[str, Callable[[], None]] = {
            "mud": editor.change_brush,
            "put_mud": editor.put_mud,
            "put_start": partial(editor.put_end, "start"),
            "put_goal": partial(editor.put_end, "goal"),
        }
        if editor.can_undo:
            changes["undo"] = editor.undo
        if editor.can_redo:
            changes["redo"] = editor.redo
        if editor.edits:
            changes["clear_edits"] = editor.clear
        offers = super().offers() | dict.fromkeys(("done", "back"), ReturnToWalk())
        del offers["edit"]
        return offers | {action: UseEditor(self, change) for action, change in changes.items()}

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Key(heading, _, with_shift):
                return UseEditor(self, partial(self.editor.key, heading, flip=with_shift))
            case Grab(point, reach):
                return UseEditor(self, partial(self.editor.grab, point, reach))
            case Drag(origin, point):
                return UseEditor(self, partial(self.editor.drag, origin, point))
            case Tap(point):
                return UseEditor(self, partial(self.editor.tap, point))
            case Drop():
                return UseEditor(self, self.editor.drop)
        return None

    def task(self) -> AnyTask | None:
        return self.measuring()

    def screen_part(self, invitation: str) -> ModeScreen:
        editor, maze = self.editor, self.editor.maze
        scene = Scene(maze)
        scene.head = editor.cursor
        brush = "mud" if editor.paints_mud else "edit"
        cell = maze.start if editor.cursor is None else editor.cursor
        return ModeScreen(
            "editing",
            [scene],
            Message(text(f"maze.{brush}_{self.host.device}", cost=MUD_COST)),
            spoken=Narrator(maze, self.is_turned).cell(cell),
            draggable="anywhere",
            buttons={
                **slot(HINT_SLOT, "clear_edits", self.offers()),
                "mud": Button(takes_mud(maze), is_pressed=editor.paints_mud),
            },
        )


class Edit(MazeCommand):
    """Begin editing."""

    def execute(self, game: MazeGame) -> Command:
        attempt = game.attempt
        assert attempt
        game.own_mazes.begin_changes()
        editor = Editor(attempt.built.original, attempt.puzzle.edits)
        return Editing(game.context, attempt, editor, has_changed=False)


@dataclass
class UseEditor(MazeCommand):
    """Call a method of the editor. If that finishes a stroke, save the edited maze."""

    mode: Editing
    change: Callable[[], None]

    def execute(self, game: MazeGame) -> Command:
        mode, editor = self.mode, self.mode.editor
        self.change()
        if editor.finished_edits == mode.puzzle.edits:
            return mode
        puzzle = replace(mode.puzzle, edits=editor.finished_edits)
        edited = game.resume(mode.attempt.built._replace(puzzle=puzzle, maze=editor.maze))
        game.own_mazes.save_change(encode_query(edited.address), edited.as_saved())
        game.show_address(push=not mode.has_changed)  # Back then leads to the maze as it was.
        return Editing(game.context, edited, editor, has_changed=True)
