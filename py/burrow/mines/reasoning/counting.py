"""Count the ways to place mines on the frontier, without listing them one by one.

Listing would take exponential time, so this uses dynamic programming:

1. Split the clues into *components* that share no cell. Each is counted by itself.
2. In a component, put the cells that touch exactly the same clues into a *group*. The cells of a
   group are interchangeable: k mines can lie in a group of n cells in comb(n, k) ways.
3. Take the groups one at a time, trying each number of mines. A *state* is how many mines each clue
   still needs, and how many have been placed. Partial placements that reach the same state have the
   same future, so only their count is kept.
4. Walk back through the states, to count the ways that have a mine in each group.

For example, let one clue need 1 mine in {a, b, c} and another need 1 in {b, c, d}. The groups are
{a}, {b, c} and {d}. With one mine in all there are two ways (b or c), and with two mines there is
one (a and d). The totals are kept apart because `odds` weighs them differently.

The work grows with the number of clues that are partly filled at the same time, which is small
along a thin frontier, and not with the number of ways.
"""

from dataclasses import dataclass
from math import comb

from burrow.messages import InputError
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Work

MAX_STATES = 400_000  # The default limit for one component, which takes a few seconds to reach.
_STATES_PER_YIELD = 2000
# This is for the loops that compare each clue with all earlier ones, which may be thousands.
_CLUES_PER_YIELD = 20
_CACHE_SIZE = 2000  # How many counted components are kept before the cache is emptied.

# An edge is a state, the number of mines put in the next group, and the state that results.
_Edge = tuple[int, int, int]


class TooHardError(InputError):
    """The position needs more reasoning than the limits allow."""


@dataclass(frozen=True)
class Component:
    """The result of counting one connected set of clues."""

    groups: list[int]  # The bit set of each group's cells.
    # For each total of mines in the component, the number of ways to place them.
    ways: dict[int, int]
    # For each total and then for each group, how many of those ways have a mine on one particular
    # cell of the group.
    mined: dict[int, list[int]]
    cost: int  # The number of states that counting visited.


_cache: dict[tuple[Clue, ...], Component] = {}


def split(clues: list[Clue]) -> Work[list[tuple[Clue, ...]]]:
    """Split the clues into as many sets as possible, such that no two sets share a cell."""
    components: dict[int, list[Clue]] = {}  # The key is the bit set of the component's cells.
    for done, clue in enumerate(clues, 1):
        if not done % _CLUES_PER_YIELD:
            yield 0
        cells, members = clue.cells, [clue]
        for touching in [other for other in components if other & cells]:
            cells |= touching
            members += components.pop(touching)
        components[cells] = members
    return [tuple(sorted(members)) for members in components.values()]


def proven(clues: list[Clue], max_states: int = MAX_STATES) -> Work[tuple[int, int]]:
    """Give the bit sets of the safe cells and the mines that these clues prove together.

    The field's mine count is not used. A cell is safe if no way of meeting the clues puts a mine on
    it, and a mine if every way does.
    """
    safe = mines = 0
    for members in (yield from split(clues)):
        component = yield from count(members, max_states)
        ways = sum(component.ways.values())
        for cells, *mined in zip(component.groups, *component.mined.values(), strict=True):
            if not any(mined):
                safe |= cells
            elif sum(mined) == ways:
                mines |= cells
        yield 0
    return safe, mines


def proven_safe(clues: list[Clue], max_states: int = MAX_STATES) -> Work[int]:
    return (yield from proven(clues, max_states))[0]


def count(clues: tuple[Clue, ...], max_states: int) -> Work[Component]:
    """Count one component, or raise TooHardError if that takes more than `max_states` states.

    Results are cached, because a move leaves most components unchanged.
    """
    component = _cache.get(clues)
    if component is None:
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        component = _cache[clues] = yield from _count(clues, max_states)
    if component.cost > max_states:
        raise TooHardError("error.too_hard")
    return component


def _count(clues: tuple[Clue, ...], max_states: int) -> Work[Component]:
    """Run steps 2 to 4 of the module's description.

    For speed, a state is packed into one integer. Each clue has a *lane* of bits, which holds
    `bias` plus the mines that the clue still needs. Above all lanes is the number of mines placed
    so far. The `bias` bit of a lane is 1 exactly while its need is not negative, so a single mask
    checks every clue at once.
    """
    lane_bits = max([clue.cells.bit_count() for clue in clues]).bit_length() + 1
    bias = 1 << lane_bits - 1
    groups = yield from _ordered_groups(clues)
    total_shift = lane_bits * len(clues)
    bias_bits = sum(bias << lane_bits * n for n in range(len(clues)))
    # Each lane of `room` holds twice `bias` plus the clue's cells that are still to be filled. So
    # `room - state` keeps all its `bias` bits exactly while no clue needs more mines than it has
    # cells.
    room = 2 * bias_bits + sum(
        clue.cells.bit_count() << lane_bits * n for n, clue in enumerate(clues)
    )
    # `layers[n]` gives, for each state after n groups, the number of ways to reach it.
    layers = [{bias_bits + sum(clue.need << lane_bits * n for n, clue in enumerate(clues)): 1}]
    edges: list[list[_Edge]] = []
    cost = 0
    for cells, members in groups:
        size, lanes = cells.bit_count(), sum([1 << lane_bits * n for n in members])
        room -= size * lanes
        # Putting k mines in this group adds k to the total, and takes k from each of its clues.
        choices = [(k, k * ((1 << total_shift) - lanes), comb(size, k)) for k in range(size + 1)]
        layer: dict[int, int] = {}
        taken: list[_Edge] = []
        for state, ways in layers[-1].items():
            for mines, change, arrangements in choices:
                after = state + change
                if after & (room - after) & bias_bits == bias_bits:
                    layer[after] = layer.get(after, 0) + ways * arrangements
                    taken.append((state, mines, after))
            cost += 1
            if not cost % _STATES_PER_YIELD:
                if cost > max_states:
                    raise TooHardError("error.too_hard")
                yield cost / max_states
        if cost > max_states:
            raise TooHardError("error.too_hard")
        layers.append(layer)
        edges.append(taken)
    sizes = [cells.bit_count() for cells, _ in groups]
    mined = yield from _count_mined(sizes, layers, edges)
    totals = {state >> total_shift: ways for state, ways in layers[-1].items()}
    mined_by_total = dict(zip(totals, mined, strict=True))
    return Component([cells for cells, _ in groups], totals, mined_by_total, cost)


def _count_mined(
    sizes: list[int], layers: list[dict[int, int]], edges: list[list[_Edge]]
) -> Work[list[list[int]]]:
    """For each final state and each group, count the ways with a mine on one cell of the group.

    The ways through an edge are the ways to reach it times the ways to finish from it. The forward
    pass found the first factor, and this backward pass finds the second. There is one final state
    for each total of mines. Each has its own slot of bits within one integer, so one pass serves
    them all.
    """
    slot_bits = max(layers[-1].values(), default=0).bit_length()
    ways_to_finish = {state: 1 << slot_bits * n for n, state in enumerate(layers[-1])}
    packed, since_yield = [], 0
    for size, layer, taken in zip(sizes[::-1], layers[-2::-1], edges[::-1], strict=True):
        arrangements = [comb(size, k) for k in range(size + 1)]
        earlier: dict[int, int] = {}
        mines_in_group = 0
        for first in range(0, len(taken), _STATES_PER_YIELD):
            if since_yield >= _STATES_PER_YIELD:
                since_yield = 0
                yield 1
            batch = taken[first : first + _STATES_PER_YIELD]
            since_yield += len(batch)
            for state, mines, after in batch:
                if after in ways_to_finish:
                    ways = ways_to_finish[after] * arrangements[mines]
                    earlier[state] = earlier.get(state, 0) + ways
                    mines_in_group += ways * (layer[state] * mines)
        # The cells of a group are interchangeable, so each has an equal share of its mines.
        packed.append(mines_in_group // size)
        ways_to_finish = earlier
    packed.reverse()
    mined = []
    for last in range(len(layers[-1])):
        mined.append([n >> slot_bits * last & (1 << slot_bits) - 1 for n in packed])
        yield 1
    return mined


def _groups(clues: tuple[Clue, ...]) -> Work[dict[int, list[int]]]:
    """Map the bit set of each group to the indexes of the clues that its cells touch."""
    members_of: dict[int, list[int]] = {}
    for index, clue in enumerate(clues):
        ungrouped = clue.cells
        for cells in [cells for cells in members_of if cells & ungrouped]:
            members = members_of.pop(cells)
            if cells & ~clue.cells:
                members_of[cells & ~clue.cells] = members
            members_of[cells & clue.cells] = [*members, index]
            ungrouped &= ~cells
        if ungrouped:
            members_of[ungrouped] = [index]
        if index and not index % _CLUES_PER_YIELD:
            yield 0
    return members_of


def _ordered_groups(clues: tuple[Clue, ...]) -> Work[list[tuple[int, list[int]]]]:
    """Order the groups so that few clues are partly filled at once, which keeps the states few.

    The rule is greedy: finish next the begun clue that has the fewest groups left.
    """
    members_of = yield from _groups(clues)
    groups_left: list[list[int]] = [[] for _ in clues]
    for cells, members in members_of.items():
        for index in members:
            groups_left[index].append(cells)
    order, begun = [], [0]
    while begun:
        for cells in groups_left[min(begun, key=lambda index: len(groups_left[index]))][:]:
            order.append((cells, members_of[cells]))
            for index in members_of[cells]:
                groups_left[index].remove(cells)
                if index not in begun:
                    begun.append(index)
        begun = [index for index in begun if groups_left[index]]
        if len(clues) > _CLUES_PER_YIELD:
            yield 0
    return order
