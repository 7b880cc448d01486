"""Find the rows of tiles that have changed since they were last drawn."""

from collections.abc import Iterator

from burrow.maze.drawing.scene import Scene
from burrow.maze.drawing.tiles import fill_free_posts, tile_rows, tiles_a_cell


class StaleRows:
    """Compares each row with a copy of what was drawn, so no other code has to report changes."""

    def __init__(self, height: int) -> None:
        self._drawn: list[object] = [None] * (height + 1)
        self._next = 0

    def take(self, scene: Scene, fills_posts: bool = True) -> Iterator[tuple[int, list[bytearray]]]:
        """Yield each changed pair of tile rows, with the index of the first.

        The caller may stop early. The next call goes on from there.
        """
        maze, rows = scene.maze, scene.maze.grid.rows
        first = self._next
        for y in (*range(first, len(self._drawn)), *range(first)):
            start, stop = rows[max(y - 1, 0)].start, rows[min(y, len(rows) - 1)].stop
            gaps = [gap for gap in maze.gaps if start <= gap[0] < stop]
            state = maze.passages[start:stop], scene.colours[start:stop], gaps, fills_posts
            if state != self._drawn[y]:
                self._drawn[y], self._next = state, y
                if tiles := tile_rows(maze, scene.colours, y):
                    if fills_posts:
                        fill_free_posts(maze, scene.colours, y, tiles[0])
                    yield tiles_a_cell(maze) * y, tiles
