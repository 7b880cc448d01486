"""Which cells are already connected: a union-find structure."""


class Regions:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, cell: int) -> int:
        """The cell that stands for the whole region."""
        parent = self._parent
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]  # Halving the path keeps later finds short.
            cell = parent[cell]
        return cell

    def join(self, cell: int, other: int) -> bool:
        """Merge two regions. False if they were one already."""
        first, second = self.find(cell), self.find(other)
        self._parent[max(first, second)] = min(first, second)
        return first != second
