"""What Minesweeper shows, as plain values. A screen holds only what the player may see."""

from typing import NamedTuple

from burrow.days import grades_of_day
from burrow.mines.bits import cells_in
from burrow.mines.game import Game
from burrow.query import Query
from burrow.web.control.racing import RaceScreen
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.mines.controller import MinesController
from burrow.web.mines.layout import ENABLED_WHEN_OFFERED, SLOTS, TOOLS_FOR_THINKING
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.play.new_games import Options, dealing_of, options_of
from burrow.web.mines.play.racing import race_screen
from burrow.web.mines.screen_parts import (
    BoardScreen,
    ModeScreen,
    Notes,
    Stepper,
    Timeline,
    Trail,
    looks_of,
)

_PLAIN_BUTTONS = {is_enabled: Button(is_enabled) for is_enabled in (False, True)}


class MinesScreen(NamedTuple):
    frame: Frame
    board: BoardScreen
    notes: Notes
    mines_left: int
    preset: str  # `beginner`, `intermediate`, `expert` or `custom`.
    dealing: str  # One of `new_games.DEALINGS`.
    timeline: Timeline | None
    trail: Trail | None
    race: RaceScreen | None
    daily_grades: tuple[str, ...]  # The grades to choose from, if the field is a daily one.
    stepper: Stepper | None
    options: Options
    address: Query
    has_moves: bool
    stars: int | None  # In a puzzle, the stars that it would earn now. They replace the clock.


def screen(controller: MinesController) -> MinesScreen:
    mode, attempt = controller.shown_mode, controller.attempt
    settings, preferences = attempt.settings, controller.host.preferences
    part, game = mode.screen_part(), mode.game
    notes, buttons = part.notes, _buttons(mode, part)
    around = frame(controller, part.name, buttons, notes.status, notes.spoken, attempt.clock)
    looks = looks_of(game, attempt.pencil if game is attempt.game else {})
    board = BoardScreen(
        game.board,
        game.result,
        looks,
        preferences.hold_ms,
        newest=tuple(attempt.changed) if game is attempt.game else (),
        counts=_counts_left(game, looks, notes.found_mines),
        cell_size=preferences.cell_size,
        dims_finished=preferences.is_on("dim_finished") and game.result == "playing",
    )
    title = settings.title if settings.puzzle else mode.daily.title if mode.daily else ""
    return MinesScreen(
        frame=around._replace(title=title, card=part.card),
        board=board,
        notes=notes,
        mines_left=game.mines_left,
        preset=settings.level,
        dealing=dealing_of(settings),
        timeline=part.timeline,
        trail=part.trail,
        race=race_screen(controller.host, attempt),
        daily_grades=grades_of_day(day) if (day := settings.day) else (),
        stepper=part.stepper,
        options=options_of(settings, preferences),
        address=attempt.address,
        has_moves=bool(attempt.game.moves),
        stars=attempt.stars if settings.puzzle else None,
    )


def _counts_left(game: Game, looks: list[str], found_mines: int) -> tuple[int, ...]:
    """Return each region's mines, less those that are flagged, proven or supposed."""
    puzzle = game.settings.puzzle
    if puzzle is None or puzzle.is_draft:
        return (0,) * len(game.board.regions)
    found = {cell for cell, look in enumerate(looks) if look == "flag"}
    found.update(cells_in(found_mines))
    regions = zip(game.board.regions, puzzle.field.counts, strict=True)
    return tuple(count - len(found.intersection(region.cells)) for region, count in regions)


def _buttons(mode: MinesMode, part: ModeScreen) -> dict[str, Button]:
    attempt = mode.attempt
    # These three work whenever they are shown.
    enabled = {*mode.offers(), "figures", "retry", "new_game"}
    if attempt.game.result == "won" and not attempt.settings.puzzle:
        enabled.add("challenge")
    if attempt.settings.puzzle:
        usual = ["puzzles", "next_puzzle" if attempt.is_over else "pencil"]
    else:
        usual = ["figures" if attempt.is_over else "pause"]
    shown = {*part.shown_buttons, *usual}
    buttons = {action: _PLAIN_BUTTONS[action in enabled] for action in ENABLED_WHEN_OFFERED}
    for actions in SLOTS:
        chosen = next((action for action in actions if action in shown), actions[0])
        buttons |= slot(actions, chosen, enabled)
    labels = {"hint": "hint", "suppose": "suppose", "step_on": "step_on", **part.labels}
    switches = {action: action in part.pressed for action in TOOLS_FOR_THINKING}
    switches |= {"odds": attempt.shows_odds, "flag_mode": attempt.flag_mode}
    for action in labels | switches:
        is_enabled, is_shown, *_ = buttons[action]
        buttons[action] = Button(is_enabled, is_shown, switches.get(action), labels.get(action, ""))
    return buttons
