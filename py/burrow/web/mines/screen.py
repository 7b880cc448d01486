"""What Minesweeper shows, as plain values. A screen holds only what the player may see."""

from typing import NamedTuple

from burrow.query import Query
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.mines.controller import MinesController
from burrow.web.mines.layout import ENABLED_WHEN_OFFERED, SLOTS
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.play.new_games import Options, dealing_of, options_of
from burrow.web.mines.screen_parts import Board, ModeScreen, Notes, Stepper, Timeline, looks_of


class MinesScreen(NamedTuple):
    frame: Frame
    board: Board
    notes: Notes
    mines_left: int
    preset: str  # `beginner`, `intermediate`, `expert` or `custom`.
    dealing: str  # One of `new_games.DEALINGS`.
    timeline: Timeline | None
    stepper: Stepper | None
    options: Options
    address: Query
    has_moves: bool


def screen(controller: MinesController) -> MinesScreen:
    mode, attempt = controller.shown_mode, controller.attempt
    settings, preferences = attempt.settings, controller.host.preferences
    part, game = mode.screen_part(), mode.game
    notes, buttons = part.notes, _buttons(mode, part)
    around = frame(controller, part.name, buttons, notes.status, notes.spoken, attempt.clock)
    board = Board(
        settings.width,
        settings.height,
        game.result,
        looks_of(game),
        newest=tuple(attempt.changed) if game is attempt.game else (),
        large_cells=preferences.is_on("large_cells"),
        hold_ms=preferences.hold_ms,
    )
    return MinesScreen(
        frame=around._replace(title=mode.daily.title if mode.daily else "", card=part.card),
        board=board,
        notes=notes,
        mines_left=game.mines_left,
        preset=settings.level,
        dealing=dealing_of(settings),
        timeline=part.timeline,
        stepper=part.stepper,
        options=options_of(settings, preferences),
        address=controller.address,
        has_moves=bool(attempt.game.moves),
    )


def _buttons(mode: MinesMode, part: ModeScreen) -> dict[str, Button]:
    attempt = mode.attempt
    enabled = {*mode.offers(), "figures", "retry"}  # These two work whenever they are shown.
    shown = {*part.shown_buttons, "figures" if attempt.is_over else "pause"}
    buttons = {action: Button(action in enabled) for action in ENABLED_WHEN_OFFERED}
    for actions in SLOTS:
        chosen = next((action for action in actions if action in shown), actions[0])
        buttons |= slot(actions, chosen, enabled)
        buttons[chosen] = buttons[chosen]._replace(label=part.labels.get(chosen, chosen))
    for action, is_on in (("odds", attempt.shows_odds), ("flag_mode", attempt.flag_mode)):
        buttons[action] = buttons[action]._replace(is_pressed=is_on)
    return buttons
