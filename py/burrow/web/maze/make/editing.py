"""Changing the maze by hand. Each finished stroke gives the puzzle a new address."""

from collections.abc import Callable

from burrow.query import Query
from burrow.web.control.commands import AnyTask, Command
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.events import Drag, Drop, Edited, Grab, Key, Rest, Tap
from burrow.web.maze.make.editor import Editor
from burrow.web.maze.mode import MazeMode


class Editing(MazeMode):
    attempt: Attempt

    def __init__(self, host: Host, attempt: Attempt, editor: Editor, is_untouched: bool) -> None:
        super().__init__(host, attempt.puzzle, attempt)
        self.editor, self._is_untouched = editor, is_untouched

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | {"done": Rest(), "back": Rest()}
        del offers["edit"]
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        editor = self.editor
        changes: dict[str, Callable[[], None]] = {
            "undo": editor.undo,
            "redo": editor.redo,
            "clear_edits": editor.clear,
            "mud": editor.change_brush,
            "put_mud": editor.put_mud,
            "put_start": lambda: editor.put_end("start"),
            "put_goal": lambda: editor.put_end("goal"),
        }
        if action not in changes:
            return super().submit(action, values)
        changes[action]()
        return self._outcome()

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Key(heading, _, with_shift):
                self.editor.key(heading, flip=with_shift)
            case Grab(point, reach):
                self.editor.grab(point, reach)
            case Drag(origin, point):
                self.editor.drag(origin, point)
            case Tap(point):
                self.editor.tap(point)
            case Drop():
                self.editor.drop()
            case _:
                return None
        return self._outcome()

    def task(self) -> AnyTask | None:
        return self.measuring()

    def _outcome(self) -> Command:
        is_new = self.editor.finished_edits != self.puzzle.edits
        return Edited(self.editor, self._is_untouched) if is_new else self
