"""Slow but obviously right answers about a position. They share no code with the engine."""

from fractions import Fraction
from itertools import combinations
from xml.etree import ElementTree

from hypothesis import strategies as st
from pysat.solvers import Minicard

from burrow.mines import Position


def touching(width, height, cell):
    y, x = divmod(cell, width)
    return {
        j * width + i
        for j in range(max(y - 1, 0), min(y + 2, height))
        for i in range(max(x - 1, 0), min(x + 2, width))
    } - {cell}


def fitting_fields(position):
    width, height, numbers = position.width, position.height, position.numbers
    covered = [cell for cell in range(width * height) if cell not in numbers]
    rules = [(touching(width, height, cell), number) for cell, number in numbers.items()]
    fields = map(frozenset, combinations(covered, position.mines))
    return [mines for mines in fields if all(len(mines & near) == n for near, n in rules)]


def clues_of(position):
    """Map each source, and `all`, to its covered cells and the mines in them."""
    board, opened = position.board, position.opened
    clues = {cell: (board.neighbours[cell], n) for cell, n in position.numbers.items()}
    for index, (region, n) in enumerate(zip(board.regions, position.counts, strict=True)):
        clues[board.size + index] = region.cells, n
    clues["all"] = range(board.size), position.mines
    return {source: (set(cells) - opened, n) for source, (cells, n) in clues.items()}


def sat_solver(clues):
    """Give a SAT solver for some clues. Its variable n + 1 is true if cell n is a mine."""
    solver = Minicard()
    for cells, need in clues:
        solver.add_atmost([cell + 1 for cell in cells], need)
        solver.add_atmost([-cell - 1 for cell in cells], len(cells) - need)
    return solver


def possible(position, values):
    """Tell whether some field fits, with 1 for a mine and 0 for none on these cells."""
    with sat_solver(clues_of(position).values()) as solver:
        return solver.solve([(cell + 1) * (2 * value - 1) for cell, value in values.items()])


def brute_odds(position):
    fields = fitting_fields(position)
    return [
        None if cell in position.numbers else Fraction(sum(cell in f for f in fields), len(fields))
        for cell in range(position.width * position.height)
    ]


@st.composite
def small_positions(draw):
    width, height = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    cells = draw(st.permutations(range(width * height)))
    mines = set(cells[: draw(st.integers(1, min(len(cells) - 1, 5)))])
    opened = cells[len(mines) :][: draw(st.integers(0, len(cells)))]
    numbers = {cell: len(touching(width, height, cell) & mines) for cell in opened}
    return Position(
        width,
        height,
        len(mines),
        numbers,
        frozenset(draw(st.sets(st.sampled_from(cells), max_size=2))) - numbers.keys(),
    )


def certain_cells(clues):
    """Map each cell that these clues decide to 1 (mine) or 0, by a SAT solver."""
    with sat_solver(clues) as solver:
        return {
            cell: value
            for cell in set().union(*(cells for cells, _ in clues))
            for value in (0, 1)
            if not solver.solve([(cell + 1) * (1 - 2 * value)])
        }


class PuzFile:
    """A Tametsi file as its format describes it, read without the engine. Cells are its IDs."""

    def __init__(self, content):
        def ids(element, tag):
            return {int(name) for name in element.findtext(tag).split(",") if name}

        root = ElementTree.fromstring(content)
        nodes = {int(node.findtext("ID")): node for node in root.iter("NODE")}
        self.edges = {cell: ids(node, "EDGES") for cell, node in nodes.items()}
        self.mines, self.secrets, self.opened = (
            {cell for cell, node in nodes.items() if node.findtext(tag, "").lower() == "true"}
            for tag in ("HAS_MINE", "SECRET", "REVEALED")
        )
        colours = [ids(hint, "IDS") for hint in root.iter("HINT")]
        lines = [ids(hint, "IDS") for hint in root.iter("COLUMN_HINT")]
        self.regions = [*colours, *lines, set(nodes).difference(*colours), set(nodes)]

    def clues(self, decided):
        numbers = [self.edges[cell] for cell in decided - self.mines - self.secrets]
        left = (cells - decided for cells in self.regions + numbers)
        return [(cells, len(cells & self.mines)) for cells in left if cells]

    def rounds(self):
        """Count the rounds of one clue, a pair and a chain. Give None if a guess is needed."""
        decided, counts = set(self.opened), [0, 0, 0]
        while self.edges.keys() - decided - self.mines:
            clues = self.clues(decided)
            ones = [[clue] for clue in clues if clue[1] in (0, len(clue[0]))]
            pairs = (pair for pair in combinations(clues, 2) if pair[0][0] & pair[1][0])
            for kind, groups in enumerate((ones, pairs, [clues])):
                if proven := set().union(*map(certain_cells, groups)):
                    counts[kind] += 1
                    decided |= proven
                    break
            else:
                return None
        return tuple(counts)

    def check_moves(self, moves):
        """Check that each move of `burrow mines solve` is certain when it is made."""
        decided = set(self.opened)
        for move in moves:
            cell = move["cell"]
            assert (move["mine"], cell in decided) == (cell in self.mines, False)
            with sat_solver(self.clues(decided)) as solver:
                assert not solver.solve([(cell + 1) * (1 - 2 * move["mine"])])
            decided.add(cell)
        return decided
