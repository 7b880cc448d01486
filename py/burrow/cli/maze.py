"""The `burrow maze` commands. `solve` and `worksheet` have modules of their own."""

import argparse
import json
import sys

from burrow.cli import solving, worksheet_flags
from burrow.cli.arguments import Commands, add_switch, as_query, refuse_beside, report_seed
from burrow.cli.maze_files import add_reading_flags, read_maze
from burrow.cli.maze_flags import add_settings_flags, maze_query
from burrow.maze import Maze, statistics
from burrow.maze.formats.writers import saving
from burrow.maze.formats.writers.writing import SUFFIXES, formats_for, write
from burrow.maze.making.grades import GRADES
from burrow.maze.playing.puzzle import Puzzle
from burrow.work import finish


def add_commands(commands: Commands) -> None:
    maze = commands.add_parser("maze", help="make, solve, convert and print mazes")
    actions = maze.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="print the maze that the page shows for these settings")
    solving.add_command(actions)
    convert = actions.add_parser("convert", help="write a maze file in another format")
    stats = actions.add_parser("stats", help="the route, difficulty and grade of a maze file")
    worksheet_flags.add_maze_command(actions)
    add_settings_flags(new)
    _add_preset_flags(new)
    for parser in (convert, stats):
        add_reading_flags(parser)
    for parser in (new, convert):
        parser.add_argument("--format", choices=SUFFIXES, help="default: by FILE's ending, or text")
        parser.add_argument("--pixels", metavar="N", help="the width of a PNG (default: 1200)")
        add_switch(parser, "--solution", "solution", "1", "draw the route into a PNG")
        add_switch(parser, "--no-solution", "solution", "0", "leave that layer out of an SVG")
        parser.add_argument("-o", "--output", metavar="FILE", default="-")
    stats.add_argument("--json", action="store_true")
    runs = {new: _new, convert: _convert, stats: _stats}
    for parser, run in runs.items():
        parser.set_defaults(run=run)


def _add_preset_flags(parser: argparse.ArgumentParser) -> None:
    presets = parser.add_mutually_exclusive_group()
    presets.add_argument("--grade", choices=GRADES, help="a maze of this difficulty")
    presets.add_argument("--level", metavar="N", help="a level of the journey")
    presets.add_argument("--puzzle", metavar="N", help="one of the sixty maze puzzles")
    presets.add_argument("--daily", metavar="DATE", help="the daily maze of YYYY-MM-DD, or today")


def _puzzle(arguments: argparse.Namespace) -> Puzzle:
    """Give the puzzle that the flags describe, and refuse any flag that would be ignored."""
    query = maze_query(arguments)
    puzzle = Puzzle.from_query(query)
    if puzzle.is_preset:
        decided = [name for name in ("size", *vars(puzzle.settings)) if name not in puzzle.origin]
        refuse_beside(next(iter(puzzle.origin)), decided, query)
    return puzzle


def _new(arguments: argparse.Namespace) -> int:
    puzzle = _puzzle(arguments)
    _export(finish(puzzle.making()), arguments)
    report_seed(arguments, puzzle.settings.seed)
    return 0


def _stats(arguments: argparse.Namespace) -> int:
    reading = read_maze(arguments)
    facts = statistics(reading.maze)._asdict()
    print(reading.account, file=sys.stderr)
    lines = (f"{name} {'none' if value is None else value}" for name, value in facts.items())
    print(json.dumps(facts) if arguments.json else "\n".join(lines))
    return solving.NO_ROUTE if facts["moves"] is None else 0


def _convert(arguments: argparse.Namespace) -> int:
    reading = read_maze(arguments)
    _export(reading.maze, arguments)
    print(reading.account, file=sys.stderr)
    return 0


def _export(maze: Maze, arguments: argparse.Namespace) -> None:
    if arguments.output != "-":
        saving.save(maze, arguments.output, arguments.format or "", as_query(arguments))
        return
    kind = arguments.format or formats_for(maze)[0]
    sys.stdout.buffer.write(write(maze, kind, as_query(arguments)))
