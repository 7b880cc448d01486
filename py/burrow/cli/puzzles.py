"""The command `burrow mines solve`."""

import argparse
import json

from burrow.cli.arguments import read_file
from burrow.messages import InputError
from burrow.mines import Game
from burrow.mines.formats.reading import LARGEST_FILE, read
from burrow.mines.puzzles.solving import solve
from burrow.work import finish

_NEEDS_A_GUESS = 1  # The exit status, as for a maze that has no route.


def solve_file(arguments: argparse.Namespace) -> int:
    # Any mine count lets a position be read, so that it can be refused with the right message.
    game = read(read_file(arguments.file, LARGEST_FILE), mines="0")
    if not (isinstance(game, Game) and game.field):
        raise InputError("error.solve_needs_start")
    puzzle, opened = game.settings.puzzle, game.start_cells
    is_solved, proven = finish(solve(game.field, opened))
    ids = puzzle.ids if puzzle else range(game.board.size)
    if arguments.json:
        moves = [{"cell": ids[cell], "mine": mine, "steps": steps} for cell, mine, steps in proven]
        print(json.dumps({"solved": is_solved, "moves": moves}))
    else:
        print(f"{'cell':>6}  is    steps")
        for cell, is_mine, steps in proven:
            print(f"{ids[cell]:>6}  {'mine' if is_mine else 'safe'}  {steps or '-':>5}")
        left = game.board.size - len(opened) - len(proven)
        print(
            "Solved by logic alone." if is_solved else f"It needs a guess: {left} cells are left."
        )
    return 0 if is_solved else _NEEDS_A_GUESS
