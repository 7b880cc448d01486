"""Counting the ways to lay mines along the frontier, without listing them.

Clues that share no cell fall into separate parts. In a part, cells that touch the same clues form
a group, and only the number of mines in a group matters. The groups are taken one by one; all
ways that leave each clue with the same need are merged into one state, so the work grows with how
many clues are half done at once, not with the number of ways.
"""

from dataclasses import dataclass
from math import comb

from burrow.messages import InputError
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Work

# A state is one integer: a lane of bits for each clue, holding _BIAS plus its need, and above
# those the mines laid so far. A lane keeps its _BIAS bit just as long as the need is not negative,
# so one subtraction and one mask check every clue at once.
_LANE = 5
_BIAS = 16

BUDGET = 400_000  # States in one part: a few seconds.
_BATCH = 2000  # States between two yields.
_CLUES_A_BATCH = 20  # Where each clue is compared with all earlier ones, which may be thousands.
_REMEMBERED = 2000

_Edge = tuple[int, int, int]  # A state, the mines put in the next group, and the state after.


class TooHardError(InputError):
    """Counting would take more than its budget."""


@dataclass(frozen=True)
class Part:
    groups: list[int]
    ways: dict[int, int]  # By the number of mines in the whole part.
    mined: dict[int, list[int]]  # Likewise: for each group, the ways with a mine on a given cell.
    cost: int


_counted: dict[tuple[Clue, ...], Part] = {}


def split(clues: list[Clue]) -> Work[list[tuple[Clue, ...]]]:
    parts: dict[int, list[Clue]] = {}  # By their cells.
    for done, clue in enumerate(clues, 1):
        if not done % _CLUES_A_BATCH:
            yield 0
        cells, members = clue.cells, [clue]
        for touching in [other for other in parts if other & cells]:
            cells |= touching
            members += parts.pop(touching)
        parts[cells] = members
    return [tuple(sorted(members)) for members in parts.values()]


def proven(clues: list[Clue], budget: int = BUDGET) -> Work[tuple[int, int]]:
    """The cells that these clues alone prove safe, and prove mines, whatever the mine count."""
    safe = mines = 0
    for members in (yield from split(clues)):
        part = yield from count(members, budget)
        ways = sum(part.ways.values())
        for cells, *mined in zip(part.groups, *part.mined.values(), strict=True):
            if not any(mined):
                safe |= cells
            elif sum(mined) == ways:
                mines |= cells
        yield 0
    return safe, mines


def proven_safe(clues: list[Clue], budget: int = BUDGET) -> Work[int]:
    return (yield from proven(clues, budget))[0]


def count(clues: tuple[Clue, ...], budget: int) -> Work[Part]:
    """Count one part. A move changes few parts, so the latest are remembered."""
    part = _counted.get(clues)
    if part is None:
        if len(_counted) >= _REMEMBERED:
            _counted.clear()
        part = _counted[clues] = yield from _count(clues, budget)
    if part.cost > budget:
        raise TooHardError("error.too_hard")
    return part


def _count(clues: tuple[Clue, ...], budget: int) -> Work[Part]:
    groups = yield from _ordered_groups(clues)
    top = _LANE * len(clues)
    guard = sum(_BIAS << _LANE * n for n in range(len(clues)))
    # `room - state` has the _BIAS bits just as long as no clue needs more than it has cells left.
    room = 2 * guard + sum(clue.cells.bit_count() << _LANE * n for n, clue in enumerate(clues))
    layers = [{guard + sum(clue.need << _LANE * n for n, clue in enumerate(clues)): 1}]
    edges: list[list[_Edge]] = []
    cost = 0
    for cells, members in groups:
        size, lanes = cells.bit_count(), sum([1 << _LANE * n for n in members])
        room -= size * lanes
        choices = [(k, k * ((1 << top) - lanes), comb(size, k)) for k in range(size + 1)]
        layer: dict[int, int] = {}
        taken: list[_Edge] = []
        for state, ways in layers[-1].items():
            for mines, change, orders in choices:
                after = state + change
                if after & (room - after) & guard == guard:
                    layer[after] = layer.get(after, 0) + ways * orders
                    taken.append((state, mines, after))
            cost += 1
            if not cost % _BATCH:
                if cost > budget:
                    raise TooHardError("error.too_hard")
                yield cost / budget
        layers.append(layer)
        edges.append(taken)
    sizes = [cells.bit_count() for cells, _ in groups]
    mined = yield from _count_mined(sizes, layers, edges)
    totals = {state >> top: ways for state, ways in layers[-1].items()}
    return Part([cells for cells, _ in groups], totals, dict(zip(totals, mined, strict=True)), cost)


def _count_mined(
    sizes: list[int], layers: list[dict[int, int]], edges: list[list[_Edge]]
) -> Work[list[list[int]]]:
    """For each last state and each group, the ways that put a mine on a given cell of the group.

    Going backward, a state's ways to finish times its ways to be reached are the ways through it.
    Each last state counts in its own field of bits, so one pass serves them all.
    """
    field = max(layers[-1].values(), default=0).bit_length()
    onward = {state: 1 << field * n for n, state in enumerate(layers[-1])}
    packed, since_yield = [], 0
    for size, layer, taken in zip(sizes[::-1], layers[-2::-1], edges[::-1], strict=True):
        orders = [comb(size, k) for k in range(size + 1)]
        earlier: dict[int, int] = {}
        mines_in_group = 0
        for first in range(0, len(taken), _BATCH):
            if since_yield >= _BATCH:
                since_yield = 0
                yield 1
            batch = taken[first : first + _BATCH]
            since_yield += len(batch)
            for state, mines, after in batch:
                if after in onward:
                    ways = onward[after] * orders[mines]
                    earlier[state] = earlier.get(state, 0) + ways
                    mines_in_group += ways * (layer[state] * mines)
        packed.append(mines_in_group // size)
        onward = earlier
    packed.reverse()
    mined = []
    for last in range(len(layers[-1])):
        mined.append([n >> field * last & (1 << field) - 1 for n in packed])
        yield 1
    return mined


def _groups(clues: tuple[Clue, ...]) -> Work[dict[int, list[int]]]:
    """For the cells of each group, the clues that they touch."""
    members_of: dict[int, list[int]] = {}
    for index, clue in enumerate(clues):
        fresh = clue.cells
        for cells in [cells for cells in members_of if cells & fresh]:
            members = members_of.pop(cells)
            if cells & ~clue.cells:
                members_of[cells & ~clue.cells] = members
            members_of[cells & clue.cells] = [*members, index]
            fresh &= ~cells
        if fresh:
            members_of[fresh] = [index]
        if index and not index % _CLUES_A_BATCH:
            yield 0
    return members_of


def _ordered_groups(clues: tuple[Clue, ...]) -> Work[list[tuple[int, list[int]]]]:
    """The groups in an order that finishes begun clues soon."""
    members_of = yield from _groups(clues)
    waiting: list[list[int]] = [[] for _ in clues]
    for cells, members in members_of.items():
        for index in members:
            waiting[index].append(cells)
    order, begun = [], [0]
    while begun:
        for cells in waiting[min(begun, key=lambda index: len(waiting[index]))][:]:
            order.append((cells, members_of[cells]))
            for index in members_of[cells]:
                waiting[index].remove(cells)
                if index not in begun:
                    begun.append(index)
        begun = [index for index in begun if waiting[index]]
        if len(clues) > _CLUES_A_BATCH:
            yield 0
    return order
