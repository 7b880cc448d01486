"""What the maze view shows, as plain values. Each mode gives its own part (`ModeScreen`)."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.maze import Maze
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import STRIKES, Walk
from burrow.web.control.fair_play import may_set_record
from burrow.web.control.racing import RaceScreen
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.maze import best_times, layout
from burrow.web.maze.attempt import Rating
from burrow.web.maze.controller import MazeController
from burrow.web.maze.mode import Draggable, MazeMode
from burrow.web.maze.play.racing import race_screen
from burrow.web.maze.scoring import Ending
from burrow.web.saved.players import hat_worn

if TYPE_CHECKING:
    from burrow.web.maze.open.screen import FileScreen
    from burrow.web.maze.watch.screen import PlaybackScreen


class Look(NamedTuple):
    world: str = ""  # Empty for the plain look.
    thin_walls: bool = False
    rocket: bool = False
    is_turned: bool = False  # Rows and columns are exchanged, to fill an upright screen.
    hat: str = ""


class Counts(NamedTuple):
    moves: str
    strikes: str  # Empty unless Three strikes is on.
    result: str  # `playing`, `won`, `lost`, `trapped` or `caught`.
    is_record_at_stake: bool
    grade: str  # The choice in the menu of grades.
    bag: list[tuple[str, bool]]  # The icon of each item to find, and whether it is found.


class MazeScreen(NamedTuple):
    frame: Frame
    puzzle: Puzzle
    maze: Maze | None  # The one that can be saved or printed.
    scenes: list[Scene]
    draggable: Draggable
    actions_taken: int  # When this grows, the camera goes to the player.
    look: Look
    counts: Counts
    figures: Figures | None
    rating: Rating | None
    best_times: Mapping[str, int]
    playback: "PlaybackScreen | None"
    file: "FileScreen | None"
    last_file: bytes
    race: RaceScreen | None
    ending: Ending | None


def screen(controller: MazeController, invitation: str = "") -> MazeScreen:
    """An `invitation` is said before the first move, in place of how to steer."""
    mode, attempt = controller.shown_mode, controller.attempt
    part, is_on = mode.screen_part(invitation), mode.host.preferences.is_on
    buttons, clock = {**_buttons(mode), **part.buttons}, attempt.clock if attempt else None
    around = frame(controller, part.name, buttons, part.status, part.spoken, clock)
    return MazeScreen(
        frame=around._replace(title=mode.puzzle.title, card=part.card),
        puzzle=controller.puzzle,
        maze=mode.attempt.maze if mode.attempt else None,
        scenes=part.scenes,
        draggable=part.draggable,
        actions_taken=attempt.actions_taken if attempt else 0,
        look=Look(
            mode.puzzle.world,
            is_on("thin_walls"),
            is_on("rocket"),
            mode.is_turned,
            hat_worn(mode.host.store),
        ),
        counts=_counts(mode, part.shows_result),
        figures=attempt.figures if attempt else None,
        rating=attempt.rating if attempt else None,
        best_times=best_times.read(mode.host.store),
        playback=part.playback,
        file=part.file,
        last_file=controller.last_file,
        race=race_screen(mode.host, attempt) if attempt and part.name == "playing" else None,
        ending=mode.scoring.ending(attempt) if attempt and part.card else None,
    )


def _counts(mode: MazeMode, shows_result: bool) -> Counts:
    puzzle, attempt = mode.puzzle, mode.attempt
    strikes = f"{attempt.walk.bumps if attempt else 0} / {STRIKES}" if puzzle.strikes else ""
    if attempt is None:
        return Counts("0 / ?", strikes, "playing", False, puzzle.menu_choice, [])
    walk, figures = attempt.walk, attempt.figures
    result: str = walk.result if walk.record and shows_result else "playing"
    par = "?" if figures is None or figures.moves is None else figures.moves
    return Counts(
        str(walk.moves) if attempt.maze.features.dark else f"{walk.moves} / {par}",
        strikes,
        "caught"
        if walk.problem.is_caught(walk.state)
        else "trapped"
        if attempt.is_trapped
        else result,
        attempt.stake == "time" and may_set_record(attempt),
        puzzle.menu_choice,
        _bag(walk),
    )


def _bag(walk: Walk) -> list[tuple[str, bool]]:
    """Treats are all alike, so those that are found come first."""
    features, held = walk.maze.features, walk.problem.held(walk.state)
    treats = sorted((("treat", cell in held) for cell in features.treats), reverse=True)
    keys = zip(features.keys, KEY_SHAPES, strict=False)
    return treats + [(f"key-{shape}", key in held) for (key, _), shape in keys]


def _buttons(mode: MazeMode) -> dict[str, Button]:
    attempt, enabled = mode.attempt, {*mode.offers(), "new_maze"}
    if attempt:
        enabled |= {*layout.NEED_A_MAZE}
    is_over = bool(attempt and attempt.is_over)
    if mode.puzzle.is_fixed:
        solve, hint, new = "take_back", "hint", "restart"
    elif mode.puzzle.is_own_level:
        solve, hint, new = "take_back", "again" if is_over else "hint", "edit"
    else:
        solve = "take_back" if attempt and attempt.can_be_undone else "solve"
        hint = "again" if is_over else "hint"
        new = "share" if is_over and mode.scoring.daily else "new_maze"
    if attempt and attempt.has_begun and attempt.walk.result == "won":
        enabled.add(hint := "challenge")
    return {
        **{
            name: Button(name in enabled)
            for name in (*layout.ENABLED_WHEN_OFFERED, *layout.NEED_A_MAZE)
        },
        **slot(layout.SOLVE_SLOT, solve, enabled),
        **slot(layout.HINT_SLOT, "clear" if "clear" in enabled else hint, enabled),
        **slot(layout.NEW_SLOT, new, enabled),
        **slot(layout.PLAY_SLOT, "play", enabled),
    }
