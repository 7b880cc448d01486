"""The level maker. Each finished stroke gives the puzzle a new address, and is solved anew."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import MUD_COST
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.mechanics.mechanic import Piece
from burrow.maze.playing.edits import Edits
from burrow.maze.puzzles.harder import Proposal, harder
from burrow.maze.steps import as_work
from burrow.messages import text
from burrow.names import tidy_name
from burrow.query import Query, encode_query
from burrow.web.control.commands import NEXT_FRAME, All, AnyTask, Call, Command, Message, Say, Task
from burrow.web.control.events import Event
from burrow.web.control.mode import Waiting
from burrow.web.control.screen import Button
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.commands import MazeCommand, MazeGame, ReturnToWalk
from burrow.web.maze.events import Drag, Drop, Grab, Key, Tap
from burrow.web.maze.make.editor import Editor
from burrow.web.maze.make.stamps import STAMPS, suits
from burrow.web.maze.make.verdict import Verdict, solving, with_idle_parts
from burrow.web.maze.mode import Context, MazeMode, ModeScreen
from burrow.web.maze.play.spoken import Narrator

_STEPS_TO_HARDEN = 40_000  # This only scales the progress bar.


@dataclass(eq=False)
class Session:
    """What lasts from one stroke to the next, and while the level is tried out."""

    editor: Editor
    has_changed: bool = False  # False until the first stroke after Edit was pressed.
    explains_stamp: bool = True  # The status line does so from a choice until the next stroke.
    proposed: int | None = None  # The cell that Harder has just changed.


class Editing(MazeMode):
    attempt: Attempt

    def __init__(
        self, context: Context, attempt: Attempt, session: Session, verdict: Verdict | None = None
    ) -> None:
        super().__init__(context, attempt.puzzle, attempt)
        self.session, self._editor, self._verdict = session, session.editor, verdict

    @property
    def extra_query(self) -> Query:
        return {"edit": "1"}

    def offers(self) -> dict[str, Command]:
        editor, verdict = self._editor, self._verdict
        changes: dict[str, Callable[[], None]] = {
            "put_stamp": partial(editor.stamp_at_cursor, editor.stamp),
            **{f"put_{n}": partial(editor.stamp_at_cursor, n) for n in ("start", "goal", "mud")},
        }
        if editor.can_undo:
            changes["undo"] = editor.undo
        if editor.can_redo:
            changes["redo"] = editor.redo
        offers = super().offers() | dict.fromkeys(("play_level", "back"), ReturnToWalk())
        del offers["edit"]
        if editor.edits:
            clearing = UseEditor(self, partial(editor.replace_edits, Edits()))
            offers["clear_edits"] = All(KeepLevel(), clearing, Say(Message(text("make.cleared"))))
        if verdict and verdict.route:
            work = as_work(harder(editor.original, editor.edits, verdict.route), _STEPS_TO_HARDEN)
            offers["harder"] = Waiting(self, "busy.thinking", work, self._proposing)
        for stamp in STAMPS:
            unsuited = Say(Message(text("make.unsuited"), "note"))
            chosen = Call(partial(self._choose, stamp))
            offers[f"stamp_{stamp}"] = chosen if suits(stamp, editor.maze) else unsuited
        return offers | {action: UseEditor(self, change) for action, change in changes.items()}

    def submit(self, action: str, values: Query) -> Command | None:
        if action != "name_level":
            return super().submit(action, values)
        named = replace(self._editor.edits, name=tidy_name(values["level_name"]))
        told = Say(Message(text("make.kept"), "good"))
        return All(UseEditor(self, partial(self._editor.replace_edits, named)), told)

    def on_board(self, event: Event) -> Command | None:
        editor = self._editor
        match event:
            case Key(heading, _, with_shift):
                return UseEditor(self, partial(editor.key, heading, flip=with_shift))
            case Grab(point, reach):
                return UseEditor(self, partial(editor.grab, point, reach))
            case Drag(origin, point):
                return UseEditor(self, partial(editor.drag, origin, point))
            case Tap(point):
                return UseEditor(self, partial(editor.tap, point))
            case Drop() if editor.edits != editor.finished_edits:
                return UseEditor(self, editor.drop)
        return None

    def task(self) -> AnyTask | None:
        """The delay lets the stroke be drawn first. The next stroke calls the search off."""
        maze, verdict = self.attempt.maze, self._verdict
        if verdict and verdict.idle is not None:
            return None
        steps = with_idle_parts(maze, verdict) if verdict else solving(maze)
        then = partial(Editing, self.context, self.attempt, self.session)
        return Task(as_work(steps, 1), then, delay=NEXT_FRAME)

    def screen_part(self, invitation: str) -> ModeScreen:
        editor, maze = self._editor, self._editor.maze
        scene, idle = Scene(maze), self._verdict.idle if self._verdict else None
        scene.head = self.session.proposed if editor.cursor is None else editor.cursor
        if editor.edits == editor.finished_edits:
            marks = (cells[:1] if name == "ice" else cells for name, cells in idle or ())
            scene.pieces += [Piece("idle", cell, True) for cells in marks for cell in cells]
        if (first := editor.first_of_pair) is not None:
            count = len(getattr(maze.features, editor.stamp))
            sprite = f"key-{KEY_SHAPES[count]}" if editor.stamp == "keys" else f"tunnel-{count + 1}"
            scene.pieces.append(Piece(sprite, first, is_standing=True))
        buttons = {f"stamp_{stamp}": Button(is_pressed=stamp == editor.stamp) for stamp in STAMPS}
        cell = maze.start if editor.cursor is None else editor.cursor
        spoken = Narrator(maze, self.is_turned).cursor(cell, scene.pieces)
        return ModeScreen("editing", [scene], self._status(), spoken, "anywhere", buttons)

    def _status(self) -> Message:
        editor = self._editor
        if editor.first_of_pair is not None:
            return Message(text(f"make.second_{editor.stamp}"), "note")
        if self.session.explains_stamp:
            return Message(text(f"stamp.{editor.stamp}", cost=MUD_COST))
        return self._verdict.message if self._verdict else Message(text("make.checking"))

    def _choose(self, stamp: str) -> None:
        self._editor.choose(stamp)
        self.session.explains_stamp = True

    def _proposing(self, proposal: Proposal | None) -> Command:
        if proposal is None:
            return Say(Message(text("make.no_harder"), "note"))
        outcome = text("make.now_takes", count=proposal.moves)
        told = Say(Message(f"{text(f'make.harder_{proposal.kind}')} {outcome}", "good"))
        change = partial(self._editor.replace_edits, proposal.edits)
        return All(UseEditor(self, change, proposal.cell), told)


class KeepLevel(MazeCommand):
    """Let the next change leave the level as it is now in the list, and begin another."""

    def execute(self, game: MazeGame) -> None:
        game.own_mazes.begin_changes()


class Edit(MazeCommand):
    """Begin editing. After a try at the level, Undo still goes back through the earlier strokes."""

    def execute(self, game: MazeGame) -> Command:
        attempt, session = game.attempt, game.editing
        assert attempt
        if attempt.puzzle.race:  # The friend's walk would not fit an edited maze.
            puzzle = replace(attempt.puzzle, race="")
            attempt = game.switch_to(attempt.built._replace(puzzle=puzzle))
        original, edits = attempt.built.original, attempt.puzzle.edits
        is_same = isinstance(session, Session) and session.editor.original is original
        if not (isinstance(session, Session) and is_same and session.editor.edits == edits):
            session = game.editing = Session(Editor(original, edits))
        session.has_changed = False
        game.own_mazes.begin_changes()
        if attempt.puzzle.is_own_level:
            game.own_mazes.go_on_from(encode_query(attempt.address), even_if_walked=True)
        return Editing(game.context, attempt, session)


@dataclass
class UseEditor(MazeCommand):
    """Call a method of the editor. If that finishes a stroke, save the edited maze."""

    mode: Editing
    change: Callable[[], None]
    proposed: int | None = None

    def execute(self, game: MazeGame) -> Command:
        mode, session = self.mode, self.mode.session
        self.change()
        editor = session.editor
        if editor.finished_edits == mode.puzzle.edits:
            return mode
        puzzle = replace(mode.puzzle, edits=editor.finished_edits)
        edited = game.resume(mode.attempt.built._replace(puzzle=puzzle, maze=editor.maze))
        game.own_mazes.save_change(encode_query(edited.address), edited.as_saved())
        # Back then leads to the maze as it was. A level's empty room would look like lost work.
        game.show_address(push=not (session.has_changed or puzzle.is_own_level))
        session.has_changed, session.explains_stamp, session.proposed = True, False, self.proposed
        return Editing(game.context, edited, session)
