"""The rules of docs/journey.md and docs/maze-puzzles.md, written apart from `Problem`."""

from typing import NamedTuple

from burrow.maze.grids import GRIDS


class Position(NamedTuple):
    cell: int
    bag: frozenset
    boulders: frozenset
    holes: frozenset
    floor_to_crumble: frozenset
    foxes: frozenset
    is_switched: bool = False


class RulesAsWritten:
    def __init__(self, doc):
        def cells(key):
            return frozenset(doc.get(key, []))

        self.cells, self.grid = cells, GRIDS[doc["grid"]](*doc["size"])
        self.sides = bytes.fromhex("".join(doc.get("passages", "")))
        self.tiles = "".join(doc.get("tiles", ""))
        self.bridges = dict(doc.get("bridges", []))
        self.key_of = {door: key for key, door in doc.get("keys", [])}
        self.items, self.ice = cells("treats") | {*self.key_of.values()}, cells("ice")
        self.other_end = {a: b for pair in doc.get("tunnels", []) for a, b in (pair, pair[::-1])}
        pieces = map(cells, ("boulders", "holes", "crumbles", "foxes"))
        self.start = Position(doc["start"], frozenset(), *pieces)

    def is_won(self, now):
        is_home = now.cell in self.cells("goals") and now.cell not in now.foxes
        return is_home and self.cells("treats") <= now.bag

    def onward(self, now):
        sides = () if now.cell in now.foxes else range(len(self.grid.around(now.cell)))
        return {ahead for side in sides if (ahead := self.move(now, side))}

    def beyond(self, cell, side):
        if self.tiles:
            ahead = self.grid.around(cell)[side]
            return (
                ahead if ahead in self.grid.neighbours(cell) and self.tiles[ahead] == "." else None
            )
        if not self.sides[cell] >> side & 1:
            return None
        ahead = self.grid.around(cell)[side]
        return self.grid.around(ahead)[side] if self.bridges.get(ahead) == side % 2 else ahead

    def is_free(self, now, cell):
        shut = self.cells("open_gates" if now.is_switched else "gates")
        is_locked = cell in self.key_of and self.key_of[cell] not in now.bag
        return not (
            cell is None or is_locked or cell in shut | now.boulders | now.holes | now.foxes
        )

    def enter(self, now, cell):
        fallen = now.floor_to_crumble & {now.cell}
        return now._replace(
            cell=cell,
            bag=now.bag | {cell} & self.items,
            holes=now.holes | fallen,
            floor_to_crumble=now.floor_to_crumble - fallen,
            is_switched=now.is_switched != (cell in self.cells("switches")),
        )

    def move(self, now, side):
        ahead = self.beyond(now.cell, side)
        if ahead in now.boulders:
            far, rest = self.beyond(ahead, side), now.boulders - {ahead}
            if far in now.holes:
                now = now._replace(boulders=rest, holes=now.holes - {far})
            elif self.is_free(now, far):
                now = now._replace(boulders=rest | {far})
        if not self.is_free(now, ahead):
            return None
        now = self.enter(now, ahead)
        while now.cell in self.ice and not self.is_won(now):
            if not self.is_free(now, ahead := self.beyond(now.cell, side)):
                break
            now = self.enter(now, ahead)
        if not self.is_won(now) and self.is_free(now, far := self.other_end.get(now.cell)):
            now = self.enter(now, far)
        for fox in () if self.is_won(now) else sorted(now.foxes):
            now = self.chase(now, fox)
        return now

    def chase(self, now, fox):
        x, y = self.grid.centre(now.cell)
        for _ in range(2):
            steps = {self.beyond(fox, side) for side in range(4)}
            free = {self.grid.centre(cell): cell for cell in steps if self.is_free(now, cell)}
            fox_x, fox_y = self.grid.centre(fox)
            sideways = [cell for (at, _), cell in free.items() if abs(at - x) < abs(fox_x - x)]
            upright = [cell for (_, at), cell in free.items() if abs(at - y) < abs(fox_y - y)]
            if now.cell not in now.foxes and (nearer := sideways + upright):
                now, fox = now._replace(foxes=now.foxes - {fox} | {nearer[0]}), nearer[0]
        return now
