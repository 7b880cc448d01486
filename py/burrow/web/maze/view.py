"""The maze view. It is in one of three modes: playing, watching an algorithm, or editing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from burrow.dice import fresh_seed
from burrow.maze.distances import distances_from
from burrow.maze.drawing.playback import Playback
from burrow.maze.drawing.scene import Scene
from burrow.maze.generators import GENERATORS
from burrow.maze.making.building import dig
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS
from burrow.maze.steps import as_work
from burrow.messages import InputError, text
from burrow.query import Query
from burrow.web.dom import Element, Event, close_dialog, device
from burrow.web.game_view import GameView
from burrow.web.maze import spoken
from burrow.web.maze.editor import Editor
from burrow.web.maze.gestures import Gestures, Tool
from burrow.web.maze.layout import layout
from burrow.web.maze.making import Made, make, on_show
from burrow.web.maze.options import OptionsForm, size_to_fill
from burrow.web.maze.play import Play
from burrow.web.maze.report import introduction
from burrow.web.maze.scoreboard import Scoreboard
from burrow.web.maze.solve_panel import SolvePanel
from burrow.web.maze.solving import Entrants, Solving
from burrow.web.maze.stage import Stage
from burrow.web.maze.steering import HEADINGS
from burrow.web.maze.transport import Transport
from burrow.web.maze.zoom import Zoom
from burrow.web.shell import Shell
from burrow.work import Work

if TYPE_CHECKING:
    from burrow.web.maze.exchange import Exchange

_SHORTCUTS = {"n": "new_maze", "h": "hint", "+": "zoom_in", "=": "zoom_in", "-": "zoom_out"}


class MazeView(GameView[Puzzle]):
    name = "maze"
    guests: tuple[str, ...] = ()  # Solvers that can race here, besides the built-in ones.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, layout(self.guests))
        self.made: Made | None = None  # The last maze that was finished.
        self._incoming: Made | None = None
        self._play: Play | None = None  # None while a maze is watched being made.
        self._solving: Solving | None = None
        self._editor: Editor | None = None
        self._scores = Scoreboard(self, self._on_surveyed)
        self._stage = Stage(self.find(".stage"))
        self._zoom = Zoom(self, self._stage)
        self._transport = Transport(self, self._draw)
        self.options = OptionsForm(self.find("#maze-settings"), shell.room)
        SolvePanel(self, self.solve, self.guests)
        Gestures(self._stage, self._tool)
        self.actions |= {
            "options": self._show_options,
            "new_maze": self._new_maze,
            "daily": lambda: self._go(Puzzle.daily(date.today()).to_query()),
            "files": lambda: self._exchange.show_files(),
            "worksheets": lambda: self._exchange.show_worksheets(),
            "hint": self._hint,
            "heat": self._heat,
            "clear": self._back_to_play,
            "edit": self._edit,
            "undo": lambda: self._editor.undo() if self._editor else None,
            "done": self._back_to_play,
        }
        self.forms["make"] = lambda values: self._go({"height": values["width"]} | values)
        looks = {"thin_walls": "0", "watch": "0"}
        self.bind_preferences(self.find("#maze-preferences"), looks, self._restyle)
        self._restyle()

    # Making

    def parse(self, query: Query) -> Puzzle:
        if query:
            return Puzzle.from_query(query)
        return Puzzle(
            MazeSettings(*size_to_fill(self.shell.room(), "square", "full"), fresh_seed())
        )

    def open(self, settings: Puzzle) -> None:
        on_done = self._watch_making if settings.watch else self._present
        self.shell.run(text("busy.making"), self.prepare(settings), on_done, self._fall_back)

    def prepare(self, puzzle: Puzzle) -> Work[Made]:
        earlier, self._incoming = self._incoming or self.made, None
        return make(puzzle, earlier, self.shell)

    def take_over(self, made: Made) -> None:
        """Show a maze that came from a file."""
        self._incoming = made
        self.shell.go(self.name, made.puzzle.to_query())

    def receive(self, data: bytes, purpose: str) -> None:
        self._exchange.receive(data, purpose)

    @cached_property
    def _exchange(self) -> "Exchange":
        from burrow.web.maze.exchange import Exchange

        return Exchange(self)

    def _go(self, query: Query) -> None:
        self.shell.go(
            self.name, {**query, "watch": str(int(self.shell.preferences.is_on("watch")))}
        )

    def _new_maze(self) -> None:
        puzzle = self.read({})
        settings = replace((self.parse({}) if puzzle.is_opened else puzzle).maze, seed=fresh_seed())
        self._go(Puzzle(settings, strikes=puzzle.strikes, fog=puzzle.fog).to_query())

    def _fall_back(self) -> None:
        puzzle = self.made.puzzle if self.made else self.parse({})
        self.shell.run(text("busy.making"), self.prepare(puzzle), self._present)

    def _watch_making(self, made: Made) -> None:
        puzzle = replace(made.puzzle, watch=False)
        self.put_away(puzzle)
        self._play = None

        def finish() -> None:
            maze = puzzle.edits.applied_to(made.original)
            self._present(made._replace(puzzle=puzzle, maze=maze))

        algorithm, steps = puzzle.maze.algorithm, dig(made.original, puzzle.maze)
        self.watch(*on_show(made.original, steps, GENERATORS[algorithm].builds_walls), finish)
        self.shell.status.say(text(f"generator.{algorithm}.about"))

    def watch(self, scene: Scene, playback: Playback, on_end: Callable[[], None]) -> None:
        self._transport.load(playback, scene.maze.floor_cells, on_end)
        self._transport.play(True)
        self._show(scene)

    def _present(self, made: Made) -> None:
        self._take(made)
        self._back_to_play()

    def _take(self, made: Made) -> None:
        self.made = made
        self.adopt(made.puzzle)
        self._scores.survey(made.maze)

    def _on_surveyed(self) -> None:
        self._show_counts()
        if self._is_walkable() and self._play and self._stage.scenes == [self._play.scene]:
            self.announce()

    def _show_options(self) -> None:
        self.options.show(self.read({}))
        self.show_dialog("options")

    # Playing

    def begin(self, saved: dict[str, Any] | None) -> None:
        assert self.made
        self._play = Play(self.made.puzzle, self.made.maze, self._on_move)
        if saved:
            self._play.resume(saved)

    def snapshot(self) -> dict[str, Any] | None:
        return self._play.snapshot() if self._play else None

    def is_over(self) -> bool:
        return self._play is not None and self._play.walk.result != "playing"

    def is_timed(self) -> bool:
        return bool(self._play and self._play.walk.record and self._is_walkable())

    def restart(self) -> None:
        helped = self.finished_play().helped
        super().restart()
        self.finished_play().helped = helped  # What was shown cannot be unseen.
        self._back_to_play()

    def suspend(self) -> None:
        super().suspend()
        self._scores.stop()
        self._transport.stop()
        self._solving = self._editor = None

    def announce(self) -> None:
        if not (self._play and self.made):
            return
        self.shell.status.speak(spoken.position(self._play.walk))
        if standing := self._play.standing(
            self._scores.figures, self.clock.milliseconds, self.made.note
        ):
            self.shell.status.say(*standing)
        elif self._play.walk.record:
            self.shell.status.say("")
        else:
            self.shell.status.say(self.introduction())

    def introduction(self) -> str:
        assert self.made
        return introduction(self.made)

    def _back_to_play(self) -> None:
        play = self.finished_play()
        self.shell.stop_work()
        self.shell.show_address()  # The work that was stopped may have been another maze.
        self._transport.stop()
        self._solving = self._editor = None
        self._show(play.scene)
        self.announce()

    def _is_walkable(self) -> bool:
        is_free = not (self._transport.active or self._editor or self.shell.is_busy)
        return is_free and self._play is not None and not self.is_over()

    def _on_move(self) -> None:
        assert self._play and self.made
        walk = self._play.walk
        if len(self._stage.scenes) > 1:
            self._back_to_play()
        self._zoom.follow(walk.maze.grid.centre(walk.cell))
        self.update_clock()
        self._draw()
        self.announce()
        self.save()
        counts = walk.result == "won" and not self._play.helped
        if counts and self._scores.records.add(self.made.puzzle, self.clock.milliseconds):
            self.shell.status.add(text("status.best_time"))

    def _hint(self) -> None:
        if self._play and self._scores.figures and self._is_walkable():
            moves = self._play.hint(self._scores.figures)
            self._zoom.follow(self._play.walk.maze.grid.centre(self._play.walk.cell))
            self._draw()
            self.save()
            self.shell.status.say(text("maze.hint", count=moves))
            self.shell.status.speak(spoken.way(self._play.walk.maze, self._play.scene.hint))

    def home(self) -> Element:
        return self._stage.element

    def _tool(self) -> Tool | None:
        return self._editor or (self._play.steering if self._play and self._is_walkable() else None)

    def on_key(self, event: Event) -> None:
        heading = HEADINGS.get(event.code) or HEADINGS.get(event.key)
        if self._editor and heading:
            self._editor.key(heading, flip=event.shiftKey)
        elif self._editor and event.key in ("1", "2"):
            self._editor.put_end("start" if event.key == "1" else "goal")
        elif heading and self._play and self._is_walkable():
            self._play.steering.key(heading, event.repeat)
        elif heading:
            self._zoom.pan(heading)
        else:
            self.run_shortcut(event, _SHORTCUTS)
            return
        event.preventDefault()

    # Solving

    def solve(self, solvers: list[str], watched: bool) -> None:
        self.watch_solvers({name: SOLVERS[name].steps for name in solvers}, watched)

    def watch_solvers(
        self, entrants: Entrants, watched: bool, ending: Callable[[], None] | None = None
    ) -> None:
        maze = self.begin_help()
        solving = self._solving = Solving(maze, entrants)

        def finish() -> None:
            self._show(*solving.scenes)
            if ending:
                ending()
            else:
                self.shell.status.say(*solving.result())

        self._transport.load(solving.playback, maze.floor_cells, finish)
        self._show(*solving.scenes)
        self.shell.status.say(solving.introduction())
        if watched:
            self._transport.play(True)
        else:
            self._transport.skip()

    def _heat(self) -> None:
        scene = Scene(self.begin_help())

        def measure() -> Work[int]:
            maze = scene.maze
            distance = yield from as_work(distances_from(maze, maze.start), maze.floor_cells)
            yield from scene.show_heat(distance)
            return max(distance)

        def finish(farthest: int) -> None:
            self._show(scene)
            self.shell.status.say(text("maze.heat", count=farthest))

        self.shell.run(text("busy.measuring"), measure(), finish)

    def begin_help(self) -> Maze:
        play = self.finished_play()
        close_dialog()
        self._back_to_play()
        play.helped = True
        self.save()
        return play.walk.maze

    def finished_play(self) -> Play:
        if self._play is None:
            raise InputError("error.still_making")
        return self._play

    # Editing

    def _edit(self) -> None:
        self.begin_help()
        assert self.made
        edits = self.made.puzzle.edits
        self._editor = Editor(self.made.original, edits, self._draw, self._on_edit)
        self._show(Scene(self._editor.maze))
        self.shell.status.say(text(f"maze.edit_{device()}"))

    def _on_edit(self) -> None:
        assert self.made and self._editor
        was_edited = bool(self.made.puzzle.edits)
        puzzle = replace(self.made.puzzle, edits=self._editor.edits)
        self._take(self.made._replace(puzzle=puzzle, maze=self._editor.maze))
        self.shell.show_address(push=not was_edited)  # Back then leads to the maze as it was.
        self._draw()

    # Drawing

    def _show(self, *scenes: Scene) -> None:
        is_plain = self._play is None or scenes[0] is self._play.scene
        self.root.dataset.mode = (
            "editing" if self._editor else "watching" if self._transport.active else "playing"
        )
        self.button("hint").hidden, self.button("clear").hidden = not is_plain, is_plain
        for action in ("solve", "edit", "restart", "files", "worksheets"):
            self.button(action).disabled = self._play is None
        self._stage.show(*scenes)
        self.update_clock()
        self._draw()

    def _draw(self) -> None:
        scene, play = self._stage.scenes[0], self._play
        if self._solving:
            self._solving.update_scenes()
        if self._editor:
            scene.show_edit(self._editor.maze, self._editor.cursor)
            self.button("undo").disabled = not self._editor.can_undo
            self.shell.status.speak(
                spoken.cell(scene.maze, scene.player if scene.head is None else scene.head)
            )
        elif play and not self._transport.active and len(self._stage.scenes) == 1:
            play.put_on(scene)
        self._stage.draw()
        self._show_counts()

    def point_at(self, cell: int | None) -> None:
        self._solving, self._stage.scenes[0].head = None, cell
        self._stage.draw()

    def _show_counts(self) -> None:
        self._scores.show_walk(self._play.walk if self._play else None)

    def _restyle(self) -> None:
        self._stage.thin_walls = self.shell.preferences.is_on("thin_walls")
        self._stage.draw()
