"""Read and write `.puz`, the XML format of the game Tametsi.

Each NODE is a cell with its own outline, and the EDGES that its number counts. A HINT is a colour,
and a COLUMN_HINT is a line. No count is stored, since all follow from the mines.
"""

import zlib
from collections.abc import Iterable
from html import escape
from math import atan2, degrees, isfinite
from typing import TYPE_CHECKING

from burrow.messages import InputError
from burrow.mines.boards.board import COLOURS, Point, Region, Tile, reading_order
from burrow.mines.field import Field
from burrow.mines.puzzles.links import spelled_out
from burrow.mines.puzzles.puzzle import MAX_CELLS, MAX_REGIONS, Puzzle, check_limit, checked_board
from burrow.query import one_of, quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SCALE = 10  # The width of a square in the files that we write.
_INSET = 0.96  # Tametsi draws no line between cells, so each outline is made a little smaller.


def from_puz(content: str) -> Puzzle:
    # The page has the XML parser only in its worker, but needs `to_puz` everywhere.
    from burrow.xml_files import parse_xml

    root = parse_xml(content)
    nodes = root.findall("GRAPH/NODE")
    hints = root.findall("HINT_LIST/HINT") + root.findall("COLUMN_HINT_LIST/COLUMN_HINT")
    if root.tag != "PUZZLE" or not nodes:
        raise InputError("error.puz_empty")
    check_limit("cells", len(nodes), MAX_CELLS)
    check_limit("counts", len(hints), MAX_REGIONS)
    tiles = {node: _tile_of(node) for node in nodes}
    nodes = [nodes[index] for index in reading_order(list(tiles.values()))]
    cell_of: dict[int, int] = {}
    for node in nodes:
        if (name := _id_in(_required(node, "ID"), "ID")) in cell_of:
            raise InputError("error.puz_twice", value=name)
        cell_of[name] = len(cell_of)
    neighbours = tuple(
        tuple(near for near in _cells_in(node, "EDGES", cell_of) if near != cell)
        for cell, node in enumerate(nodes)
    )
    regions = [region for hint in hints if (region := _region_of(hint, cell_of)).cells]
    board = checked_board([tiles[node] for node in nodes], neighbours, regions)
    mines, secrets, opened = (
        frozenset(cell for cell, node in enumerate(nodes) if _is_true(node, tag))
        for tag in ("HAS_MINE", "SECRET", "REVEALED")
    )
    if shown_mines := mines & opened:
        raise InputError("error.puz_open_mine", value=list(cell_of)[min(shown_mines)])
    field = Field.on(board, mines, secrets)
    return spelled_out(field, opened, root.findtext("TITLE", ""), tuple(cell_of))


def _required(parent: "Element", tag: str) -> str:
    if not (content := parent.findtext(tag, "").strip()):
        raise InputError("error.puz_missing", parent=parent.tag, tag=tag)
    return content


def _is_true(parent: "Element", tag: str) -> bool:
    if (value := parent.findtext(tag, "").strip().lower()) not in ("", "true", "false"):
        raise InputError("error.puz_value", tag=tag, value=quoted(value))
    return value == "true"


def _id_in(digits: str, tag: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise InputError("error.puz_value", tag=tag, value=quoted(digits)) from None


def _cells_in(parent: "Element", tag: str, cell_of: dict[int, int]) -> tuple[int, ...]:
    names = {_id_in(name, tag) for name in set(parent.findtext(tag, "").replace(",", " ").split())}
    if unknown := names - cell_of.keys():
        raise InputError("error.puz_unknown", tag=tag, value=quoted(min(unknown)))
    return tuple(sorted(cell_of[name] for name in names))


def _points_in(parent: "Element", tag: str, fewest: int) -> tuple[Point, ...]:
    content = _required(parent, tag)
    try:
        numbers = [float(number) for number in content.replace(",", " ").split()]
    except ValueError:
        numbers = []
    if len(numbers) < 2 * fewest or len(numbers) % 2 or not all(map(isfinite, numbers)):
        raise InputError("error.puz_value", tag=tag, value=quoted(content))
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _tile_of(node: "Element") -> Tile:
    return Tile(*_points_in(node, "POS", 1)[0], _points_in(node, "POLY/POINTS", 3))


def _region_of(hint: "Element", cell_of: dict[int, int]) -> Region:
    cells = _cells_in(hint, "IDS", cell_of)
    if hint.tag == "COLUMN_HINT":
        return Region("line", cells, label=_points_in(hint, "TEXT_LOCATION", 1)[0])
    colour = one_of("colour", _required(hint, "COLOR").lower().replace("gray", "grey"), COLOURS)
    return Region("colour", cells, "dark-" * _is_true(hint, "IS_DARK") + colour)


def to_puz(field: Field, opened: frozenset[int], title: str) -> str:
    board = field.board
    check_limit("cells", board.size, MAX_CELLS)
    nodes = "".join(
        f"<NODE><ID>{cell}</ID><EDGES>{_joined(board.neighbours[cell])}</EDGES>"
        f"<POS>{_scaled([(x, y)])}</POS><POLY><POINTS>{_scaled(corners, _INSET)}</POINTS></POLY>"
        f"<HAS_MINE>{cell in field.mines}</HAS_MINE><SECRET>{cell in field.secrets}</SECRET>"
        f"<REVEALED>{cell in opened}</REVEALED></NODE>\n"
        for cell, (x, y, corners) in enumerate(board.tiles)
    )
    colours = "".join(
        f"<HINT><IDS>{_joined(cells)}</IDS><COLOR>{colour.removeprefix('dark-').upper()}</COLOR>"
        f"<IS_DARK>{colour.startswith('dark-')}</IS_DARK></HINT>\n"
        for kind, cells, colour, _ in board.regions
        if kind == "colour"
    )
    # Tametsi's unturned label counts a column, so its angle is measured from straight down.
    lines = "".join(
        f"<COLUMN_HINT><IDS>{_joined(line.cells)}</IDS>"
        f"<TEXT_LOCATION>{_scaled([line.label])}</TEXT_LOCATION>"
        f"<TEXT_ROTATION>{_rotation(*board.heading_of(line)):.1f}</TEXT_ROTATION>"
        "<TEXT_SIZE_FACTOR>1.0</TEXT_SIZE_FACTOR></COLUMN_HINT>\n"
        for line in board.regions
        if line.kind == "line"
    )
    return (
        f"<PUZZLE>\n<ID>Burrow{zlib.crc32(nodes.encode()):08x}</ID>\n<TITLE>{escape(title)}</TITLE>\n"
        f"<GRAPH>\n{nodes}</GRAPH>\n<HINT_LIST>\n{colours}</HINT_LIST>\n"
        f"<COLUMN_HINT_LIST>\n{lines}</COLUMN_HINT_LIST>\n</PUZZLE>\n"
    )


def _rotation(x: float, y: float) -> float:
    return degrees(atan2(-x, y))


def _joined(numbers: Iterable[object]) -> str:
    return ",".join(map(str, numbers))


def _scaled(points: Iterable[Point], share: float = 1) -> str:
    return _joined(f"{round(n * _SCALE * share, 3):g}" for point in points for n in point)
