"""What the playground for mazes shows, as plain values."""

from burrow.web.code.controller import CodeController
from burrow.web.control.screen import Button
from burrow.web.editor.screen import (
    EditorScreen,
    editor_buttons,
    editor_screen,
    invitation,
    status_of,
)
from burrow.web.maze import screen as maze_screen


def screen(controller: CodeController) -> tuple[maze_screen.MazeScreen, EditorScreen]:
    program, runner, mode = controller.program, controller.runner, controller.maze.mode
    maze = maze_screen.screen(controller.maze, invitation(program, "code.about"))
    on_show = controller.maze.shown_mode.run_on_show
    is_own_run = runner.replay is not None and on_show is runner.replay
    is_replaying = is_own_run and maze.playback is not None and not maze.playback.is_over
    snapshot = maze.playback.snapshot if maze.playback else None
    is_watched = snapshot and snapshot.source.rstrip() == program.code.rstrip()
    editor = editor_screen(runner, is_replaying, snapshot.line if snapshot and is_watched else None)
    has_maze = controller.maze.attempt is not None
    stop = Button(mode.is_waiting or (has_maze and "clear" in mode.offers()))
    buttons = {**maze.frame.buttons, **editor_buttons(program, has_maze), "stop": stop}
    status = status_of(runner, maze.frame.status, is_own_run)
    return maze._replace(frame=maze.frame._replace(buttons=buttons, status=status)), editor
