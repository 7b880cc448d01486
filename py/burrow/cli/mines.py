"""The `burrow mines` commands."""

import argparse
import json
from pathlib import Path

from burrow.cli.arguments import (
    Commands,
    add_switch,
    as_query,
    read_file,
    refuse_beside,
    report_seed,
    save,
)
from burrow.cli.autoplay import play_many
from burrow.cli.explaining import explanation_as_json, explanation_as_text
from burrow.cli.puzzles import solve_file
from burrow.cli.worksheet_flags import add_mines_command
from burrow.messages import InputError
from burrow.mines import Game, MinesSettings, Position, deal, mine_probabilities, statistics
from burrow.mines.boards.grids import GRIDS
from burrow.mines.formats.mine import MineCountError
from burrow.mines.formats.reading import LARGEST_FILE, read
from burrow.mines.formats.tametsi import to_puz
from burrow.mines.puzzles.puzzle import CHAPTERS
from burrow.mines.reasoning.grading import GRADES
from burrow.mines.reasoning.odds import percent
from burrow.mines.settings import FIRST_CLICKS

_FIELD_FLAGS = ("size", "mines", "first", "start", "no-guess", "grid", "wrap")
# Each of these flags decides the puzzle, and so cannot go with the flags that it lists.
_DECIDED_BY = {
    "daily": (*_FIELD_FLAGS, "seed", "logic", "strict", "puzzle", "chapter"),
    "puzzle": (*_FIELD_FLAGS, "seed", "logic", "chapter"),
    "chapter": _FIELD_FLAGS,
}


def add_commands(commands: Commands) -> None:
    mines = commands.add_parser("mines", help="deal, analyse and autoplay Minesweeper")
    actions = mines.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="print the field that the page deals")
    odds = actions.add_parser("odds", help="the exact mine probabilities of a position")
    stats = actions.add_parser("stats", help="3BV and ZiNi of a field or a replay")
    explain = actions.add_parser("explain", help="a safe cell of a position, and its proof")
    solve = actions.add_parser("solve", help="clear a Tametsi puzzle by proofs")
    autoplay = actions.add_parser("autoplay", help="let the solver play many games")
    add_mines_command(actions)
    for parser in (new, autoplay):
        parser.add_argument("--size", metavar="WxH", help="in cells (default: 10x10)")
        parser.add_argument("--mines", metavar="N", help="default: the level's, or one cell in six")
        parser.add_argument("--seed", metavar="S", help="default: a random one")
        parser.add_argument("--first", choices=FIRST_CLICKS, help="what the first click is sure of")
        parser.add_argument(
            "--no-guess", dest="noguess", action="store_const", const="1", help="solvable by logic"
        )
        parser.add_argument("--logic", choices=GRADES, help="solvable by logic of this grade")
        parser.add_argument("--grid", choices=GRIDS, help="the shape of the cells")
        add_switch(parser, "--wrap", "wrap", "1", "let each edge touch the opposite one")
    add_switch(new, "--strict", "strict", "1", "as in a link; it changes no mine")
    new.add_argument("--puzzle", metavar="N", help="one of the sixty puzzles")
    new.add_argument("--chapter", choices=CHAPTERS, help="make a puzzle, of the grade in --logic")
    new.add_argument("-o", "--output", metavar="FILE", help="write FILE.puz or FILE.txt")
    new.add_argument("--start", metavar="X,Y", help="the first click (default: 0,0)")
    new.add_argument("--daily", metavar="DATE", help="the daily field of YYYY-MM-DD, or today")
    new.add_argument("--grade", choices=GRADES, help="which of that day's three fields")
    autoplay.add_argument("--games", metavar="G", default="100")
    autoplay.add_argument("--bot", metavar="FILE", help="your own choose(position), to compare")
    autoplay.add_argument("--jobs", metavar="N", help="processes (default: one for each core)")
    for parser in (odds, explain):
        parser.add_argument("--mines", metavar="N", help="for a position that does not say")
    for parser in (odds, stats, explain, solve):
        parser.add_argument("file", metavar="FILE", help="or - for standard input")
    for parser in (odds, stats, explain, solve, autoplay):
        parser.add_argument("--json", action="store_true")
    runs = {new: _new, odds: _odds, stats: _stats, explain: _explain}
    runs |= {solve: solve_file, autoplay: play_many}
    for parser, run in runs.items():
        parser.set_defaults(run=run)


def _new(arguments: argparse.Namespace) -> int:
    query = as_query(arguments)
    for preset, others in _DECIDED_BY.items():
        if preset in query:
            refuse_beside(preset, others, query | ({"no-guess": "1"} if arguments.noguess else {}))
    if "grade" in query and "daily" not in query:
        raise InputError("error.grade_needs_daily")
    suffix = Path(arguments.output or "").suffix.lower()
    if arguments.output not in (None, "-") and suffix not in (".puz", ".txt"):
        raise InputError("error.mines_output")
    settings = MinesSettings.from_query(query)
    puzzle, start = settings.puzzle, settings.start or 0
    field = deal(settings, start)
    if suffix == ".puz":
        opened = puzzle.opened if puzzle else frozenset([start])
        save(to_puz(field, opened, settings.title).encode(), arguments.output)
    elif suffix:
        save(f"{field}\n".encode(), arguments.output)
    else:
        print(field)
    if "puzzle" not in query:
        report_seed(arguments, puzzle.order.seed if puzzle and puzzle.order else settings.seed)
    return 0


def _read_position(arguments: argparse.Namespace) -> Position:
    try:
        position = read(read_file(arguments.file, LARGEST_FILE), arguments.mines)
    except MineCountError:
        raise InputError("error.mine_count_flag") from None
    # For a replay, take the last position, or the one just before the click that ended the game.
    if isinstance(position, Game) and position.settings.puzzle:
        raise InputError("error.use_solve")
    if isinstance(position, Game):
        position = position.after(len(position.moves) - (position.result != "playing")).position()
    if not isinstance(position, Position):
        raise InputError("error.odds_need_position")
    return position


def _explain(arguments: argparse.Namespace) -> int:
    explanation = explanation_as_json(_read_position(arguments))
    print(json.dumps(explanation) if arguments.json else explanation_as_text(explanation))
    return 0


def _odds(arguments: argparse.Namespace) -> int:
    position = _read_position(arguments)
    chances, width = mine_probabilities(position), position.width
    rows = [chances[first : first + width] for first in range(0, len(chances), width)]
    if arguments.json:
        print(json.dumps({"mine_probability": rows}))
    else:
        for row in rows:
            print("".join(f"{'.' if chance is None else percent(chance):>4}" for chance in row))
    return 0


def _stats(arguments: argparse.Namespace) -> int:
    # Any mine count lets a position be read, so that it can be refused with the right message.
    content = read(read_file(arguments.file, LARGEST_FILE), mines="0")
    if isinstance(content, Position):
        raise InputError("error.stats_need_field")
    found = statistics(content)._asdict()
    figures = {"3bv": found.pop("three_bv")} | {k: v for k, v in found.items() if v is not None}
    lines = "\n".join(f"{name:<9}{value}" for name, value in figures.items())
    print(json.dumps(figures) if arguments.json else lines)
    return 0
