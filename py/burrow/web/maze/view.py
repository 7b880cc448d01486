"""A maze on the page: it turns input into events, and draws each screen."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from burrow.maze.grids.grid import Point
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import form_values, listen, write_text
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.browser.window import is_embedded
from burrow.web.control.controller import Routable
from burrow.web.control.events import Event, Press, Receive, Submit
from burrow.web.maze import best_times
from burrow.web.maze.boards.stage import Stage
from burrow.web.maze.boards.zoom import Zoom
from burrow.web.maze.controller import MazeController
from burrow.web.maze.events import Key, ShapeFromPicture
from burrow.web.maze.gestures import Gestures
from burrow.web.maze.layout import game_tools, layout
from burrow.web.maze.make.options_dialog import OptionsDialog
from burrow.web.maze.play.ending import EndingDialog
from burrow.web.maze.play.figures_dialog import figures_markup
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.maze.screen import MazeScreen, screen
from burrow.web.maze.watch.solve_dialog import SolveDialog
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.race_view import RaceView, show_challenge_dialog
from burrow.web.shell.view import View, has_modifier, shortcut

if TYPE_CHECKING:
    from burrow.web.maze.open.reading_view import ReadingView
    from burrow.web.maze.save.dialogs import FileDialogs
    from burrow.web.maze.watch.inspector_view import InspectorView
    from burrow.web.maze.watch.timeline_view import TimelineView

_GAME_SHORTCUTS = {"n": "new_maze", "h": "hint", "u": "take_back", "backspace": "take_back"}
_PLAYBACK_SHORTCUTS = {",": "step_back", ".": "step", "p": "play_or_pause"}
_SHORTCUTS = {"escape": "back", "1": "put_start", "2": "put_goal", "3": "put_mud"}
_FEW_TREATS = 2  # More are shown as a count, to leave room for the title.
_ZOOM_KEYS = {"+": "zoom_in", "=": "zoom_in", "-": "zoom_out"}


def build(page: Page) -> View:
    controller = MazeController(page)
    markup = f'<div class="view maze-view">{layout(game_tools())}</div>'

    def draw() -> None:
        view.draw(screen(controller))

    view = MazeView(page, controller, draw, markup, _GAME_SHORTCUTS)
    controller.on_change = draw
    return view


def _means_next(event: KeyEvent) -> bool:
    is_enter = event.key == "Enter" and not event.target.closest("a, button, summary")
    return (is_enter or event.key.lower() == "n") and not event.repeat


class MazeView:
    def __init__(
        self,
        page: Page,
        controller: Routable[Any],
        redraw: Callable[[], None],
        markup: str,
        shortcuts: Mapping[str, str],
    ) -> None:
        self.controller, self._page, self._ask_for_screen = controller, page, redraw
        self._shortcuts = {**_SHORTCUTS, **_PLAYBACK_SHORTCUTS, **shortcuts}
        panel = self.panel = Panel(markup, self.send)
        self.root = panel.root
        self._frame = FrameView(panel, page.status, self.send)
        self._stage = Stage(panel.find(".stage"), on_resize=self._redraw)
        self._zoom = Zoom(panel, self._stage)
        self._gestures = Gestures(self._stage, self.send)
        self._options = OptionsDialog(panel, page, self.send)
        self._solvers = SolveDialog(panel, page.preferences, self.send)
        self._race = RaceView(panel, "burrow", self._stage.show_ghost)
        self._ending = EndingDialog(panel)
        self._grade = panel.field("#grade")
        self._files: FileDialogs | None = None
        self._reading: ReadingView | None = None
        self._drawn: MazeScreen | None = None
        listen(self._grade, "change", lambda _: self._on_grade())
        listen(panel.find("#naming"), "change", lambda _: self._name_level())
        panel.actions |= {
            "options": lambda: self._options.show(self._screen.puzzle),
            **dict.fromkeys(("solve", "solvers"), self._show_solvers),
            "figures": self._show_figures,
            "files": self._show_files,
            "challenge": lambda: show_challenge_dialog(panel, page.store, "maze"),
            "level": self._show_level,
            "levels": lambda: page.games_dialog.show("maze", self._screen.puzzle.to_query(), "own"),
            "solve_a_picture": self._show_files,
            "save_route": lambda: self._reading_view().save(),
            "worksheets": lambda: self._file_dialogs().show_worksheets(self._screen.puzzle),
            "games": lambda: page.games_dialog.show(
                controller.view, self._screen.puzzle.to_query()
            ),
        }

    @property
    def _screen(self) -> MazeScreen:
        """The screen that was last drawn. The view is never on the page without one."""
        assert self._drawn
        return self._drawn

    @cached_property
    def _timeline(self) -> "TimelineView":
        """This and the inspector are made for the first run, which keeps them out of start-up."""
        from burrow.web.maze.watch.timeline_view import TimelineView

        return TimelineView(self.panel, self.send)

    @cached_property
    def _inspector(self) -> "InspectorView":
        from burrow.web.maze.watch.inspector_view import InspectorView

        return InspectorView(self.panel.find("#inspector"), self._stage.point_at)

    def send(self, event: Event) -> None:
        if isinstance(event, Receive) and event.purpose == "picture":
            event = ShapeFromPicture(event.data, self._options.values_for_picture())
        self.controller.handle(event)

    def default_focus(self) -> Element:
        return self._stage.element

    def on_key(self, event: KeyEvent) -> None:
        key, heading = event.key.lower(), HEADINGS.get(event.code) or HEADINGS.get(event.key)
        if (event.ctrlKey or event.metaKey) and key in ("z", "y"):
            self.send(Press("redo" if key == "y" or event.shiftKey else "undo"))
        elif has_modifier(event) or (heading and event.target.matches("input, #inspector *")):
            return
        elif heading:
            event.preventDefault()
            self._on_heading(self._stage.turned(heading), event)
        elif self._drawn and self._drawn.frame.card and _means_next(event):
            self.send(Press("onward"))
        elif key in (" ", "enter") and not event.target.closest("a, button, summary"):
            self.send(Press("put_stamp"))
        elif key in _ZOOM_KEYS:
            self.panel.actions[("file_" if self._screen.file else "") + _ZOOM_KEYS[key]]()
        elif press := shortcut(event, _PLAYBACK_SHORTCUTS if is_embedded() else self._shortcuts):
            self.send(press)

    def _on_heading(self, heading: Point, event: KeyEvent) -> None:
        if self._reading and self._screen.file and self._reading.pan(HEADINGS.get(event.key)):
            return
        if self._gestures.draggable == "nothing":
            self._zoom.pan(heading)
            return
        if self._screen.frame.mode == "editing":
            self._stage.element.focus()  # Space then stamps, and presses no button.
        self.send(Key(heading, event.repeat, event.shiftKey))

    def draw(self, new: MazeScreen) -> None:
        old, self._drawn = self._drawn, new
        self._frame.draw(new.frame)
        self._gestures.draggable = new.draggable
        if new.playback:
            self._timeline.draw(old.playback if old else None, new.playback)
            self._inspector.draw(
                new.playback.snapshot, new.playback.is_inspecting, new.playback.is_stale
            )
        elif old and old.playback:
            self._inspector.draw(None, is_open=False)
        if new.scenes:  # Without any, the last maze stays on the board and fades.
            self._stage.show(new.look, new.scenes)
            if old and new.actions_taken > old.actions_taken:
                self._zoom.follow(new.scenes[0].maze.grid.centre(new.scenes[0].player))
            self._stage.draw()
        self._draw_around_board(old, new)
        is_measured = old and (old.figures is not new.figures or old.rating != new.rating)
        if is_measured and self.panel.dialog("figures").open:
            self._fill_figures()
        if new.file or self._reading:
            self._reading_view().draw(new.file)
        if self._files:
            self._files.draw(new.last_file)

    def _draw_around_board(self, old: MazeScreen | None, new: MazeScreen) -> None:
        if new.race or (old and old.race):
            self._race.draw(new.race, new.frame)
        self._ending.draw(new.ending, new.look.hat)
        if new.frame.mode == "editing":
            write_text(self.panel.find("#level-name"), new.frame.title)
        if old and new.frame.card and not old.frame.card and new.frame.cue == "won":
            self._stage.element.focus()  # Enter then means Next, whatever was last clicked.
        if old is None or old.counts != new.counts:
            self._draw_counts(new)
        if old is None or old.counts.bag != new.counts.bag:
            self._draw_bag(new.counts.bag)

    def _redraw(self) -> None:
        """Redraw after a resize, since a wide maze is shown on its side in a tall window."""
        if self._drawn and self.root.isConnected:
            self._ask_for_screen()

    def _on_grade(self) -> None:
        if self._grade.value == "custom":
            self._grade.value = self._screen.counts.grade
            self._options.show(self._screen.puzzle, for_custom=True)
        else:
            self.send(Press(self._grade.value))
            self._stage.element.focus()  # Otherwise the arrow keys would go on changing the grade.

    def _draw_counts(self, new: MazeScreen) -> None:
        counts, strikes = new.counts, self.panel.find("#strikes")
        write_text(self.panel.find("#moves"), counts.moves)
        write_text(strikes, counts.strikes)
        strikes.parentElement.hidden = not counts.strikes
        self._stage.element.setAttribute("data-result", counts.result)
        self.root.setAttribute("data-grade", counts.grade)
        self._grade.value = counts.grade
        self.root.toggleAttribute("data-at-stake", counts.is_record_at_stake)

    def _draw_bag(self, items: list[tuple[str, bool]]) -> None:
        bag, found = self.panel.find("#bag"), sum(is_found for _, is_found in items)
        bag.hidden = not items
        bag.setAttribute("aria-label", text("journey.bag", found=found, total=len(items)))
        treats = [is_found for name, is_found in items if name == "treat"]
        tally = f"{m.art('treat')}{sum(treats)}/{len(treats)}" if len(treats) > _FEW_TREATS else ""
        bag.innerHTML = tally + "".join(
            f'<span class="{"found" if is_found else ""}">{m.art(name)}</span>'
            for name, is_found in items[len(treats) if tally else 0 :]
        )

    def _show_solvers(self) -> None:
        maze = self._screen.maze
        self._solvers.show(has_rules=bool(maze and maze.features.rules))

    def _show_level(self) -> None:
        self.panel.field("#f-level_name").value = self._screen.puzzle.edits.name
        self.panel.show_dialog("own-level")

    def _show_figures(self) -> None:
        self._fill_figures()
        self.panel.show_dialog("figures")

    def _fill_figures(self) -> None:
        shown = self._screen
        markup = figures_markup(shown.figures, shown.rating, best_times.rows(shown.best_times))
        self.panel.find("#maze-figures").innerHTML = markup

    def _name_level(self) -> None:
        """Leaving the field keeps the name too, since Share may be pressed before Save."""
        self.send(Submit("name_level", form_values(self.panel.find("#naming"))))

    def _show_files(self) -> None:
        self._file_dialogs().draw(self._screen.last_file)
        self._file_dialogs().show_files(self._screen.maze)

    def _reading_view(self) -> "ReadingView":
        from burrow.web.maze.open.reading_view import ReadingView

        self._reading = self._reading or ReadingView(self.panel, self.send)
        return self._reading

    def _file_dialogs(self) -> "FileDialogs":
        from burrow.web.maze.save.dialogs import FileDialogs
        from burrow.web.maze.save.paper import usual_paper

        self._files = self._files or FileDialogs(self.panel, usual_paper(self._page))
        return self._files
