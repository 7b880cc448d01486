"""What the playground for bots shows, as plain values."""

from typing import NamedTuple

from burrow.maze.watching.probe import StackSnapshot
from burrow.web.bots.controller import BotsController
from burrow.web.bots.modes import Replaying
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.editor.screen import (
    EditorScreen,
    editor_buttons,
    editor_screen,
    invitation,
    status_of,
)
from burrow.web.mines.screen_parts import BoardScreen, Notes, looks_of

_WHILE_REPLAYING = ("step_back", "step", "next_guess", "why")


class BotsScreen(NamedTuple):
    frame: Frame
    editor: EditorScreen
    board: BoardScreen
    notes: Notes
    level: str  # The name of the field's preset, or `custom`.
    place: tuple[int, int]  # The clicks that are made on the board, and all of the bot's clicks.
    variables: StackSnapshot | None


def screen(controller: BotsController) -> BotsScreen:
    mode, runner, program = controller.mode.shown, controller.runner, controller.program
    replay = mode if isinstance(mode, Replaying) else None
    game = replay.game if replay else controller.game
    notes = replay.notes if replay else Notes(Message(invitation(program, "bot.about")), {})
    offers = mode.offers()
    buttons = {action: Button(action in offers) for action in _WHILE_REPLAYING}
    buttons["why"] = Button("why" in offers, label="step_on" if replay and replay.cursor else "why")
    buttons |= slot(("pause", "play"), "pause" if replay and replay.is_playing else "play", offers)
    buttons |= editor_buttons(program, controller.game.has_begun)
    buttons["stop"] = Button(controller.mode.is_waiting or replay is not None)
    around = frame(controller, "watching" if replay else "playing", buttons, notes.status)
    is_replaying = replay is not None and not replay.is_over
    line = replay.call.line if replay and is_replaying else None
    return BotsScreen(
        around._replace(status=status_of(runner, around.status, replay is not None)),
        editor_screen(runner, is_replaying, line)._replace(is_watched=False),
        BoardScreen(game.board, game.result, looks_of(game, {}), hold_ms=0),
        notes,
        controller.game.settings.level,
        (replay.index, len(replay.trial.verdicts)) if replay else (0, 0),
        StackSnapshot([], "", 0, replay.call.variables, None) if replay else None,
    )
