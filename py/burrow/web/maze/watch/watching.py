"""Watching an algorithm: play, pause, step either way, and go to any point of its timeline."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.runs import Run, SolverRun
from burrow.maze.watching.timeline import END
from burrow.messages import text
from burrow.query import Query
from burrow.web.address import LONGEST_LINK
from burrow.web.control.commands import (
    NEXT_FRAME,
    All,
    AnyTask,
    Call,
    Command,
    Message,
    Prefer,
    Share,
    Task,
)
from burrow.web.control.events import Event, Slide
from burrow.web.control.screen import Button, slot
from burrow.web.maze.commands import MazeCommand, MazeGame, ReturnToWalk
from burrow.web.maze.events import Scrub
from burrow.web.maze.layout import PLAY_SLOT
from burrow.web.maze.mode import MazeMode, ModeScreen
from burrow.web.maze.play.commands import Move
from burrow.web.maze.play.playing import Marking, Showing
from burrow.web.maze.watch.playback import Pacer, Playback
from burrow.web.maze.watch.screen import PlaybackScreen, inspector_content, labelled_scenes
from burrow.work import no_work

# The address follows a pause only after this long, since Safari allows three changes a second.
_ADDRESS_DELAY = 0.3
_ROOM_FOR_INSPECTOR = 880  # Pixels. On a wider board the inspector is open by default.
_FASTEST_TO_READ = 1  # Up to this speed, there is time to read a sentence about each step.

PlayState = Literal["running", "paused", "skipping"]


def result_of(run: Run) -> Marking:
    words, is_good = run.outcome
    return Marking(run.scenes[0], Message(words, "good" if is_good else "bad"), run)


class Watching(MazeMode):
    def __init__(
        self, base: MazeMode, playback: Playback, state: PlayState, target: int | None
    ) -> None:
        """`base` supplies the puzzle. With a `target`, the run first jumps to that step."""
        super().__init__(base.context, base.puzzle, base.attempt)
        self._playback, self._state, self._target = playback, state, target
        self._run, self._timeline = playback.run, playback.run.timeline
        self._pacer = Pacer(playback)

    @property
    def extra_query(self) -> Query:
        return self._link_to(self._playback.step_in_address)

    @property
    def run_on_show(self) -> Run:
        return self._run

    @property
    def _position(self) -> int:
        """The step that the run is at, or is jumping to."""
        timeline = self._timeline
        return timeline.position if self._target is None else min(self._target, timeline.span)

    @property
    def _is_over(self) -> bool:
        return self._target is None and self._timeline.is_over

    @property
    def _inspector(self) -> Inspector | None:
        """None while it is closed."""
        chosen = self.host.preferences.get("inspector")
        is_open = chosen == "1" if chosen else self.host.room()[0] >= _ROOM_FOR_INSPECTOR
        return self._run.inspector if is_open else None

    @cached_property
    def _walking(self) -> Showing | None:
        """Once a solver is done, the player may walk along its route, in this mode."""
        # The walk would put the player and the pieces elsewhere than a faulty state has them.
        is_done = self._is_over and isinstance(self._run, SolverRun) and not self._run.fault_state
        if is_done and self.attempt and self.attempt.maze is self._run.lane.scene.maze:
            return Showing(self.context, self.attempt, result_of(self._run))
        return None

    # What the viewer does

    def offers(self) -> dict[str, Command]:
        position, is_over = self._position, self._position == self._timeline.length
        offers = super().offers() | {
            "pause": self._at("paused"),
            "play": self._at("running", 0 if is_over else self._target),
            "clear": ReturnToWalk() if self.attempt else self._at("skipping", END),
        }
        offers["back"] = offers["clear"]
        offers["play_or_pause"] = offers["pause" if self._state == "running" else "play"]
        if position:
            offers["step_back"] = self._at("paused", position - 1)
        if not is_over:
            offers["step"] = self._at("paused", position + 1)
        if not is_over or self._playback.ending:
            offers["skip"] = self._at("skipping", END)
        if self._run.inspector:
            # A new mode is asked for its task again, which then fills the inspector.
            switch = Prefer("inspector", "0" if self._inspector else "1")
            offers["inspect"] = All(switch, self._at(self._state, self._target))
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        playback = self._playback
        match action:
            case "costs":
                return Call(partial(playback.settings.choose_costs, not playback.shows_costs))
            case "print_as_it_is":
                return None  # The run is on show, and the browser prints that.
            case "share" | "share_step":
                return self._share_step() or super().submit("share", values)
        return super().submit(action, values)

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Scrub(step):
                return self._at("paused", step)
            case Slide(speed):
                return Call(partial(self._playback.settings.choose_speed, speed))
        if self._walking is None:
            return None
        move = self._walking.on_board(event)
        return All(self._walking, move) if isinstance(move, Move) and move.record else None

    def _at(self, state: PlayState, target: int | None = None) -> "Watching":
        return Watching(self, self._playback, state, target)

    def _link_to(self, step: int | None) -> Query:
        return self._run.link | {"step": str(step)} if self._run.link and step is not None else {}

    def _share_step(self) -> Command | None:
        """None if no link can show this run."""
        query = {**self.puzzle.to_query(), **self._link_to(self._position)}
        link = self.host.link_to("maze", query)
        fits = self._run.link and "file" not in query and len(link) <= LONGEST_LINK
        return All(self._at("paused"), Share(link)) if fits else None

    # What goes on by itself

    def task(self) -> AnyTask | None:
        playback, timeline, busy = self._playback, self._timeline, text("busy.winding")
        if playback.needs_rehearsal:
            end = Call(playback.end_rehearsal)
            return Task(timeline.seek(END), lambda _: end, busy, All(end, self._at("paused", 0)))
        if self._target is not None:
            jump = timeline.seek(self._target)
            return Task(jump, lambda _: self._after_moving(), busy, self._at("paused"))
        if self._state == "running":
            return Task(no_work(None), lambda _: Call(self._next_frame), delay=NEXT_FRAME)
        if self._inspector and self._inspector.position != playback.inspected_step:
            return Task(self._inspector.catch_up(playback.inspected_step), lambda _: self)
        if self._run.link and playback.step_in_address != self._position:
            note = Call(partial(playback.put_step_in_address, self._position))
            return Task(no_work(None), lambda _: note, delay=_ADDRESS_DELAY)
        return None

    def _next_frame(self) -> Command | None:
        self._pacer.advance(self.host.now(), self._inspector)
        return self._after_moving() if self._timeline.is_over else None

    def _after_moving(self) -> Command:
        if self._timeline.is_over and self._state != "paused":
            return self._playback.ending() if self._playback.ending else self._at("paused")
        return self._at(self._state)

    # What is shown

    def screen_part(self, invitation: str) -> ModeScreen:
        is_paused = self._state == "paused"
        scenes = labelled_scenes(self._playback, is_paused) if self._target is None else []
        walker = self._walking.attempt if self._walking else None
        can_walk = walker is not None and not walker.is_over
        return ModeScreen(
            "watching",
            [walker.drawn_on(scenes[0])] if walker and can_walk else scenes,
            self._status(),
            draggable="player" if can_walk else "nothing",
            buttons=self._buttons(),
            playback=self._playback_screen(),
        )

    def _status(self) -> Message:
        if self._is_over:
            return result_of(self._run).status
        is_slow = self._state == "paused" or self._playback.speed <= _FASTEST_TO_READ
        if self._target is None and self._position and is_slow:
            return Message(self._run.sentence, "note")
        return Message(self._run.about)

    def _buttons(self) -> dict[str, Button]:
        run, playback = self._run, self._playback
        return slot(PLAY_SLOT, "pause" if self._state == "running" else "play", PLAY_SLOT) | {
            "inspect": Button(True, run.inspector is not None, self._inspector is not None),
            "costs": Button(True, playback.has_costs, playback.shows_costs),
            "share_step": Button(True, bool(run.link)),
        }

    def _playback_screen(self) -> PlaybackScreen:
        playback, inspector = self._playback, self._inspector
        is_behind = inspector is not None and inspector.position != playback.inspected_step
        return PlaybackScreen(
            position=self._position,
            span=self._timeline.span,
            is_span_known=self._timeline.length is not None,
            is_over=self._is_over,
            speed=playback.speed,
            legend=self._run.legend,
            is_inspecting=inspector is not None,
            snapshot=inspector_content(playback, inspector, self._position) if inspector else None,
            is_stale=self._state != "running" and (is_behind or self._target is not None),
        )


@dataclass
class Watch(MazeCommand):
    """Begin watching a run."""

    run: Run
    step: int | None = None  # Pause here. Without a step, the run plays from the beginning.
    ending: Callable[[], Command] | None = None  # Called once it is played or skipped to its end.
    at_once: bool = False  # Skip to the end.

    def execute(self, game: MazeGame) -> Command:
        playback = Playback(self.run, game.context.playback, self.ending)
        playback.put_step_in_address(self.step)
        base = MazeMode(game.context, game.puzzle, game.attempt)
        if game.attempt:
            game.context.host.close_dialog()
        if self.at_once:
            playback.end_rehearsal()
            return Watching(base, playback, "skipping", END)
        state: PlayState = "running" if self.step is None else "paused"
        return Watching(base, playback, state, self.step or 0)
