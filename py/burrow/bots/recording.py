"""What a bot did in one game: written down in the sandbox, and read back outside it."""

import json
import sys
from dataclasses import dataclass, field
from time import perf_counter
from types import FrameType
from typing import Any

from burrow.bots.playing import BotError, Choose, click, load
from burrow.maze.trials.inspection import pack_values, read_values
from burrow.maze.watching.probe import variables_in
from burrow.maze.watching.values import Value
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.sandbox import replies
from burrow.sandbox.program import LINE_LIMIT, describe, own_streams

_ROOM_FOR_VARIABLES = 4_000_000  # Characters. In a very long game, the later moves have none.
_HUGE = 2**31


@dataclass
class Recording:
    cells: list[int] = field(default_factory=list)  # Those that it opened.
    # For each call of `choose`, the line at which it returned or failed, and its variables there.
    # Each is JSON of its own, so that only the one on show needs to be read.
    calls: list[str] = field(default_factory=list)
    has_borrowed: bool = False  # Burrow's own reasoning did the work.
    milliseconds: int = 0
    output: str = ""
    fault: str = ""  # What went wrong, if anything.
    line: int | None = None  # The program's line that raised an error.
    traceback: str = ""
    is_error: bool = False  # The code itself failed, as opposed to its answer.

    def call(self, index: int, size: int) -> tuple[int, list[Value]]:
        """Give the line and the variables of one call. Raises InputError if they are forged."""
        if not 0 <= index < len(self.calls):
            return 0, []
        line, values = replies.read_fields(replies.parse(self.calls[index]), 2)
        return replies.read_number(line, LINE_LIMIT), read_values(values, size)


def longest_recording(game: Game) -> int:
    return 3 * _ROOM_FOR_VARIABLES + game.board.size * replies.NUMBER_ROOM + 4 * replies.TEXT_ROOM


def read_recording(reply: str, game: Game) -> Recording:
    """Raises InputError unless each field is of its type. The judge checks the clicks."""
    get, size = replies.read(dict, replies.parse(reply)).get, game.board.size
    return Recording(
        replies.read_numbers(get("cells"), size).tolist(),
        [replies.read(str, call) for call in replies.read_list(get("calls"), size)],
        replies.read(bool, get("has_borrowed")),
        replies.read_number(get("milliseconds"), _HUGE),
        replies.read_text(get("output")),
        replies.read_text(get("fault")),
        None if get("line") is None else replies.read_number(get("line"), LINE_LIMIT),
        replies.read_text(get("traceback")),
        replies.read(bool, get("is_error")),
    )


def record(code: str, game: Game, seed: int) -> str:
    """Let the bot play on from this game, and give the recording as JSON."""
    recording, game = Recording(), game.after(len(game.moves))
    start_reasoning = Knowledge.__init__

    def noting(*arguments: Any) -> None:  # All of Burrow's reasoning begins here.
        recording.has_borrowed = True
        start_reasoning(*arguments)

    Knowledge.__init__ = noting  # type: ignore[method-assign, assignment]
    try:
        with own_streams() as output:
            _play(recording, load(code, seed), game)
    except BotError as fault:
        recording.fault = str(fault)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even sys.exit() must not end this Python.
        recording.fault, recording.line, recording.traceback = describe(error)
        recording.is_error = True
    finally:
        Knowledge.__init__ = start_reasoning  # type: ignore[method-assign]
    recording.output = output.getvalue().rstrip()
    return json.dumps(vars(recording) | {"cells": replies.pack_numbers(recording.cells)})


def _play(recording: Recording, choose: Choose, game: Game) -> None:
    seconds, room = 0.0, _ROOM_FOR_VARIABLES
    while game.result == "playing":
        frames: list[FrameType] = []
        began = perf_counter()
        try:
            choice = _call_keeping_frame(choose, game.position(), frames)
        finally:
            seconds += perf_counter() - began
            recording.milliseconds = round(1000 * seconds)
            if room > 0:
                values = pack_values(variables_in(frames, game.board.size)[1])
                recording.calls.append(json.dumps([frames[0].f_lineno if frames else 0, values]))
                room -= len(recording.calls[-1])
        recording.cells.append(click(game, choice))


def _call_keeping_frame(choose: Choose, position: Position, frames: list[FrameType]) -> Any:
    """A frame that is kept still has its variables after its function has returned."""

    def on_call(frame: FrameType, _event: str, _argument: object) -> None:
        sys.setprofile(None)
        frames.append(frame)

    sys.setprofile(on_call)
    return choose(position)
