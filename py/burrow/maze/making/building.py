"""From settings to a finished maze: lay out the grid, dig, weave, braid, add ends and mud."""

from collections.abc import Iterable

from burrow.dice import Dice
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.braid import braid
from burrow.maze.making.ends import place_ends
from burrow.maze.making.shapes import cut, pixel_mask, shape_mask
from burrow.maze.making.terrain import scatter_mud
from burrow.maze.making.weave import weave
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import BUILD, CARVE, THINKING, Step, Steps
from burrow.messages import InputError
from burrow.work import finish

UNWATCHED = 64  # The `stride` to give `dig` when nobody watches the steps.

# These limits stop a random walk that would take hours. On an open grid it needs far fewer steps,
# but in a shape that is one long thin line it needs the square of the line's length.
_MOST_STEPS, _MOST_STEPS_A_CELL = 25_000_000, 200


def generate(settings: MazeSettings) -> Maze:
    """Make a maze. The same settings give the same maze on every machine, and in the page."""
    return finish(generating(settings))


def generating(settings: MazeSettings) -> Steps[Maze]:
    """Make a maze as `generate` does, but yield often, so that the page can draw and cancel."""
    maze, _ = yield from lay_out(settings)
    yield from dig(maze, settings, UNWATCHED)
    return maze


def lay_out(settings: MazeSettings) -> Steps[tuple[Maze, int]]:
    """Return the maze before anything is dug, and how many joins its shape needed (see `cut`)."""
    grid = GRIDS[settings.grid](settings.width, settings.height)
    joins = 0
    if settings.shape in ("word", "picture"):
        joins = yield from cut(grid, pixel_mask(grid, settings.pixel_rows()))
    elif settings.shape != "full":
        joins = yield from cut(grid, shape_mask(grid, settings.shape))
    return Maze(grid, walled=not GENERATORS[settings.algorithm].builds_walls), joins


def dig(maze: Maze, settings: MazeSettings, stride: int = 1) -> Steps[None]:
    """Finish a maze from `lay_out`. Each step is applied to the maze and then yielded.

    With a `stride` above 1, that many steps are applied for each yield. It is quicker, but the
    steps cannot be watched.
    """
    dice = Dice(settings.seed)
    generator = GENERATORS[settings.algorithm]
    options = {"density": settings.density / 100} if generator.takes_density else {}
    steps = generator.steps(maze.grid, dice, **options)
    yield from applied(steps, maze, stride)
    if settings.weave:
        yield from applied(weave(maze, dice, settings.weave / 100), maze)
    if settings.braid:
        yield from applied(braid(maze, dice, settings.braid / 100), maze)
    yield from place_ends(maze, settings.ends, dice)
    if settings.terrain:
        yield from scatter_mud(maze, dice, settings.terrain / 100)


def applied(steps: Iterable[Step], maze: Maze, stride: int = 1) -> Steps[None]:
    """Apply each step to the maze, and pass it on. With a `stride`, yield once for so many steps.

    For speed, this does what `Maze.carve` and `Maze.build` do without their checks. With a stride
    it also works on a list, which WebAssembly indexes much faster than a bytearray. The maze then
    changes only at the end, so the steps must not read it. A generator never does.
    """
    passages = maze.passages if stride == 1 else list(maze.passages)
    table = None if stride == 1 else maze.grid.facing_table()  # Weaving changes the grid.
    strides_left = max(_MOST_STEPS, _MOST_STEPS_A_CELL * len(maze.grid.cells)) // stride
    until_yield = stride
    for action, origin, cell in steps:
        if action == CARVE:
            here, there = table[cell - origin] if table else maze.grid.facing_sides(origin, cell)
            passages[origin] |= here
            passages[cell] |= there
        elif action == BUILD:
            here, there = maze.grid.facing_sides(origin, cell)
            passages[origin] &= ~here
            passages[cell] &= ~there
        if until_yield := until_yield - 1:
            continue
        until_yield, strides_left = stride, strides_left - 1
        if strides_left < 0 and stride > 1:  # Whoever watches can stop for themselves.
            raise InputError("error.walk_too_long")
        yield (action, origin, cell) if stride == 1 else THINKING
    maze.passages[:] = passages
