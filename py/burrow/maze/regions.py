"""A union-find structure, which keeps track of the cells that are connected to each other."""


class Regions:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, cell: int) -> int:
        """Return the one cell that represents the region that `cell` is in."""
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # Halving the path keeps later finds short.
            cell = parent[cell]
        return cell

    def join(self, cell: int, other: int) -> bool:
        """Merge the regions of two cells. Return False if they were the same region already."""
        first, second = self.find(cell), self.find(other)
        self._parent[max(first, second)] = min(first, second)
        return first != second
