"""Read a puzzle from the query of its address. There are four kinds:

    puzzle=N                     one of the sixty
    chapter=C&logic=G&seed=S     one that is made on demand
    data=…                       one from a file, spelled out by `formats/puzzle_link.py`
    pencil=…                     one that was printed, spelled out by `pencil.py`

Once an order is made, its address also holds its mines, secrets and open cells. So a saved game or
a friend's link opens at once.
"""

import pkgutil
from functools import lru_cache

from burrow.mines.field import Field
from burrow.mines.formats import puzzle_link
from burrow.mines.formats.board_link import decode_cells, encode_cells
from burrow.mines.puzzles import pencil
from burrow.mines.puzzles.designs import board_of
from burrow.mines.puzzles.making import design_for, making
from burrow.mines.puzzles.puzzle import CHAPTERS, PUZZLES, Order, Puzzle
from burrow.mines.puzzles.rounds import Layout
from burrow.mines.reasoning.grading import GRADES
from burrow.query import Query, encode_query, one_of, read_seed, whole_number
from burrow.work import Work

_LONGEST_TITLE = 80
_CELL_SETS = ("m", "hide", "open")


def from_query(query: Query) -> Puzzle:
    """This is always quick. For an order that is not made yet, it gives a draft for `made`."""
    if "puzzle" in query:
        return numbered(whole_number("puzzle", query["puzzle"], 1, PUZZLES))
    if "data" in query:
        return _from_data(query["data"])
    if "pencil" in query:
        return pencil.from_query(query)
    chapter = one_of("chapter", query["chapter"], CHAPTERS)
    order = Order(chapter, one_of("logic", query.get("logic", "medium"), GRADES), read_seed(query))
    board = board_of(design_for(order))
    if "m" not in query:
        address = encode_query(order.to_query())
        return Puzzle(address, Field.on(board, [0]), frozenset(), order=order, is_draft=True)
    mines, secrets, opened = (decode_cells(query.get(name, ""), board.size) for name in _CELL_SETS)
    return _of_order(order, Field.on(board, mines, secrets), frozenset(opened))


def made(puzzle: Puzzle) -> Work[Puzzle]:
    """Make the puzzle that a draft stands for. Give any other puzzle back as it is."""
    if not (puzzle.is_draft and puzzle.order):
        return puzzle
    layout = yield from making(puzzle.order)
    return _of_order(puzzle.order, *layout.on(puzzle.field.board))


def numbered(number: int) -> Puzzle:
    lines = (pkgutil.get_data(__package__, "sixty.txt") or b"").decode().splitlines()
    field, opened = Layout.from_text(lines[number - 1]).on(board_of(number))
    return Puzzle(f"puzzle={number}", field, opened, number)


def spelled_out(
    field: Field, opened: frozenset[int], title: str = "", ids: tuple[int, ...] = ()
) -> Puzzle:
    """Give a puzzle whose address holds its whole board."""
    title = _shortened(title)
    address = f"data={puzzle_link.encode(field, opened, title)}"
    return Puzzle(address, field, opened, title=title, ids=ids)


@lru_cache(maxsize=4)
def _from_data(data: str) -> Puzzle:
    field, opened, title = puzzle_link.decode(data)
    return Puzzle(encode_query({"data": data}), field, opened, title=_shortened(title))


def _shortened(title: str) -> str:
    return "".join(filter(str.isprintable, " ".join(title.split())[:_LONGEST_TITLE]))


def _of_order(order: Order, field: Field, opened: frozenset[int]) -> Puzzle:
    sets = (encode_cells(cells, field.board.size) for cells in (field.mines, field.secrets, opened))
    query = order.to_query() | dict(zip(_CELL_SETS, sets, strict=True))
    return Puzzle(encode_query(query), field, opened, order=order)
