"""What the maze view shows, as plain values."""

import copy
from typing import Literal, NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.features import KEY_SHAPES
from burrow.maze.figures import Figures
from burrow.maze.journey.worlds import WORLDS, world_of
from burrow.maze.maze import MUD_COST
from burrow.maze.playing.edits import takes_mud
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.sight import in_sight
from burrow.maze.playing.walk import STRIKES, Walk
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.fair_play import may_set_record
from burrow.web.control.screen import Button, Card, Frame, frame, slot
from burrow.web.maze.attempt import Attempt, Rating
from burrow.web.maze.controller import MazeController
from burrow.web.maze.make.editing import Editing
from burrow.web.maze.mode import MazeMode
from burrow.web.maze.open.checking import Checking
from burrow.web.maze.play import status as remarks
from burrow.web.maze.play.playing import Playing, Showing
from burrow.web.maze.play.spoken import Narrator
from burrow.web.maze.watch import screen as watch_screen
from burrow.web.maze.watch.watching import Watching

# Where a press begins a drag. With `nothing`, every gesture moves the camera.
Grip = Literal["nothing", "player", "anywhere"]

_WORLD_OF_GRADE = {"easy": "meadow", "medium": "river", "hard": "dunes", "fiendish": "castle"}
_WORLD_OF_WEEKDAY = (*WORLDS[:5], "meadow", "river")
_COMING_AND_GOING = (
    *("edit", "undo", "redo", "files", "worksheets", "heat", "watch_making"),
    *("step", "step_back", "skip"),
)
_OBLONG = 1.1  # From this ratio of its sides, a maze is worth turning.


class Picture(NamedTuple):
    """What a mode puts on the stage, and says about it."""

    mode: str
    scenes: list[Scene]  # Empty while a maze is made.
    status: Message
    spoken: str = ""
    grip: Grip = "nothing"
    card: Card | None = None


class Look(NamedTuple):
    world: str = ""  # Empty for the plain look.
    thin_walls: bool = False
    rocket: bool = False
    is_turned: bool = False  # With rows and columns exchanged, to fill an upright screen.


class Counts(NamedTuple):
    moves: str
    strikes: str  # Empty without that rule.
    result: str  # Or `trapped`.
    is_record_at_stake: bool
    grade: str  # Or `custom` or `level`.
    bag: list[tuple[str, bool]]  # The picture of each thing to find, and whether it is found.


class MazeScreen(NamedTuple):
    frame: Frame
    scenes: list[Scene]
    grip: Grip
    nudges: int  # When this grows, the camera goes to the player.
    look: Look
    counts: Counts
    player: watch_screen.Player | None
    figures: Figures | None
    rating: Rating | None
    last_file: bytes
    checking: Checking | None


def screen(controller: MazeController, invitation: str = "") -> MazeScreen:
    """An `invitation` is said before the first move, in place of how to steer."""
    mode, attempt = controller.mode.shown, controller.attempt
    assert isinstance(mode, MazeMode)
    look = _look(mode)
    name, scenes, status, words, grip, card = _picture(mode, invitation, look.is_turned)
    around = frame(
        controller, name, _buttons(mode), status, words, attempt.clock if attempt else None
    )
    return MazeScreen(
        around._replace(title=mode.title, card=card),
        scenes,
        grip,
        attempt.nudges if attempt else 0,
        look,
        _counts(mode),
        watch_screen.player(mode) if isinstance(mode, Watching) else None,
        attempt.figures if attempt else None,
        attempt.rating if attempt else None,
        controller.last_file,
        mode if isinstance(mode, Checking) else None,
    )


def _look(mode: MazeMode) -> Look:
    puzzle, preferences = mode.puzzle, mode.host.preferences
    is_turned = False
    if puzzle.is_preset and puzzle.maze.width > _OBLONG * puzzle.maze.height:
        across, down = mode.host.room()
        is_turned = down > across
    return Look(
        _world(puzzle), preferences.is_on("thin_walls"), preferences.is_on("rocket"), is_turned
    )


def _world(puzzle: Puzzle) -> str:
    if puzzle.daily:
        return _WORLD_OF_WEEKDAY[puzzle.daily.weekday()]
    return world_of(puzzle.level) if puzzle.level else _WORLD_OF_GRADE.get(puzzle.grade, "")


def _counts(mode: MazeMode) -> Counts:
    puzzle, attempt = mode.puzzle, mode.attempt
    grade = "level" if puzzle.level else puzzle.grade or "custom"
    if attempt is None:
        return Counts(
            "0 / ?", f"0 / {STRIKES}" if puzzle.strikes else "", "playing", False, grade, []
        )
    walk, figures = attempt.walk, attempt.figures
    result: str = walk.result if walk.record and isinstance(mode, Playing) else "playing"
    return Counts(
        f"{walk.moves} / {'?' if figures is None or figures.moves is None else figures.moves}",
        f"{walk.bumps} / {STRIKES}" if puzzle.strikes else "",
        "trapped" if attempt.is_trapped else result,
        attempt.is_ranked and may_set_record(attempt),
        grade,
        _bag(walk),
    )


def _bag(walk: Walk) -> list[tuple[str, bool]]:
    """Treats are all alike, so those that are found come first."""
    features, held = walk.maze.features, walk.rules.held(walk.state)
    treats = sorted((("treat", cell in held) for cell in features.treats), reverse=True)
    keys = zip(features.keys, KEY_SHAPES, strict=False)
    return treats + [(f"key-{shape}", key in held) for (key, _), shape in keys]


def _buttons(mode: MazeMode) -> dict[str, Button]:
    offers, attempt, level = {*mode.offers(), "new_maze"}, mode.attempt, mode.puzzle.level
    is_over = bool(attempt and attempt.is_over)
    second = "take_back" if level or (attempt and attempt.can_be_undone) else "solve"
    third = "again" if is_over and not level else "hint"
    fourth = "restart" if level else "share" if is_over and mode.daily else "new_maze"
    if attempt:
        offers |= {"solve", "share", "worksheets"}
    if attempt or isinstance(mode, Checking):
        offers.add("files")
    if isinstance(mode, Editing):
        editor, third = mode.editor, "clear_edits"
        can = {"undo": editor.can_undo, "redo": editor.can_redo, third: bool(editor.edits)}
        offers |= {action for action, is_possible in can.items() if is_possible}
    elif "clear" in offers:
        third = "clear"
    is_running = isinstance(mode, Watching) and mode.gait == "running"
    return {
        **slot(("solve", "take_back"), second, offers),
        **slot(("hint", "clear", "clear_edits", "again"), third, offers),
        **slot(("new_maze", "restart", "share"), fourth, offers),
        **slot(("pause", "play"), "pause" if is_running else "play", offers),
        **{name: Button(name in offers) for name in _COMING_AND_GOING},
        **_switches(mode),
    }


def _switches(mode: MazeMode) -> dict[str, Button]:
    if isinstance(mode, Checking):
        offers, has_route = mode.offers(), bool(mode.route)
        return slot(("play_it", "put_away"), "play_it" if mode.attempt else "put_away", offers) | {
            "swap": Button("swap" in offers, is_pressed="swap" in mode.check.choices),
            "show_route": Button(is_shown="show_route" in offers, is_pressed=has_route),
            "save_route": Button(has_route, mode.check.is_picture),
        }
    if isinstance(mode, Editing):
        return {"mud": Button(takes_mud(mode.editor.maze), is_pressed=mode.editor.paints_mud)}
    return watch_screen.switches(mode) if isinstance(mode, Watching) else {}


def _picture(mode: MazeMode, invitation: str, is_turned: bool) -> Picture:
    match mode:
        case Watching():
            return _watching(mode)
        case Checking():
            return _checking(mode)
        case Editing():
            return _editing(mode, Narrator(mode.editor.maze, is_turned))
        case Playing():
            return _playing(mode, invitation, Narrator(mode.attempt.maze, is_turned))
    return Picture("making", [], Message(""))


def _checking(mode: Checking) -> Picture:
    scenes, found = (
        [_with_walk(mode.attempt.scene, mode.attempt)] if mode.attempt else [],
        mode.found,
    )
    if found.doubt:
        request = text(f"maze.put_{mode.wanted}" if mode.wanted else "maze.drag_ends")
        return Picture("checking", scenes, Message(f"{found.doubt} {request}", "bad"))
    is_shut = mode.attempt and mode.attempt.figures and mode.attempt.figures.moves is None
    more = text("error.no_way_in_file" if is_shut else "maze.drag_ends")
    status = Message(f"{found.account} {more}", "note")
    return Picture("checking", scenes, status, grip="player")


def _watching(mode: Watching) -> Picture:
    scenes, status = watch_screen.scenes(mode), watch_screen.status(mode)
    if mode.walking and not mode.walking.attempt.is_over:
        return Picture(
            "watching", [_with_walk(scenes[0], mode.walking.attempt)], status, grip="player"
        )
    return Picture("watching", scenes, status)


def _editing(mode: Editing, narrator: Narrator) -> Picture:
    maze, cursor = mode.editor.maze, mode.editor.cursor
    scene = Scene(maze)
    scene.head = cursor
    brush = "mud" if mode.editor.paints_mud else "edit"
    how = Message(text(f"maze.{brush}_{mode.host.device}", cost=MUD_COST))
    place = narrator.cell(maze.start if cursor is None else cursor)
    return Picture("editing", [scene], how, place, "anywhere")


def _playing(mode: Playing, invitation: str, narrator: Narrator) -> Picture:
    attempt = mode.attempt
    status, words = remarks.remark(mode, invitation), narrator.position(attempt.walk)
    grip: Grip = "nothing" if attempt.is_over else "player"
    if isinstance(mode, Showing):
        scenes = [_with_walk(mode.display.scene, attempt)]
        status = mode.display.status if mode.nudges == attempt.nudges else status
        return Picture("playing", scenes, status, words, grip, remarks.card(mode))
    scene = _with_walk(attempt.scene, attempt)
    if attempt.is_foggy:
        scene.in_sight = in_sight(attempt.maze, attempt.walk.cell)
    if attempt.maze.features.dark and not attempt.is_over:
        scene.lit = attempt.walk.passed
    if attempt.is_hint_new and attempt.figures:
        status = Message(text("maze.hint", count=attempt.figures.to_goal[attempt.walk.state]))
        words = narrator.way(attempt.hint)
    elif attempt.is_guided and attempt.figures and not attempt.is_over:
        scene.hint = attempt.way_on(attempt.figures)
        scene.shows_hand = not attempt.walk.moves
        words = f"{words} {narrator.way(scene.hint)}"
    return Picture("playing", [scene], status, words, grip, remarks.card(mode))


def _with_walk(scene: Scene, attempt: Attempt) -> Scene:
    shown, walk = copy.copy(scene), attempt.walk
    shown.player, shown.trail, shown.hint = walk.cell, walk.trail, attempt.hint
    shown.glide, shown.held = attempt.glide, walk.rules.held(walk.state)
    return shown
