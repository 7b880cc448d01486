"""Time the engines on CPython, and compare them with mazelib and ms_toollib (the peers)."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import ms_toollib
from mazelib import Maze as PeerMaze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons
from mazelib.solve.ShortestPath import ShortestPath

from benchmarks.table import Line, share, speed_up, within
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.mines import MinesSettings, Position, deal, mine_probabilities
from burrow.mines.formats.reading import read

POSITIONS = Path(__file__).parents[2] / "shared" / "data" / "mines" / "positions.jsonl"
NOT_LINEAR = ("wilson", "aldous-broder")
_PEER_COVERED = 10  # ms_toollib writes a covered cell as this number.


def ms(task: Callable[[], object]) -> float:
    """Run a task, and give the processor time that it took in milliseconds."""
    began = process_time()
    task()
    return (process_time() - began) * 1000


def lines() -> Iterator[Line]:
    yield from mazes()
    yield from mines()
    yield from scaling()


def mazes() -> Iterator[Line]:
    for name, peer, side, least in (
        ("backtracker", BacktrackingGenerator, 300, 20),
        ("prim", Prims, 300, 20),
        ("wilson", Wilsons, 300, 15),
        ("kruskal", Kruskal, 50, 30),
    ):
        our_times, peer_times = [], []
        for seed in range(5):  # They take turns, so that a busy machine slows both alike.
            our_times.append(ms(partial(generate, MazeSettings(side, side, seed, name))))
            PeerMaze.set_seed(seed + 1)
            peer_times.append(ms(peer(side, side).generate))
        yield speed_up(f"{name}, {side}x{side}", median(our_times), median(peer_times), least)
    theirs = PeerMaze(1)
    theirs.generator, theirs.solver = BacktrackingGenerator(50, 50), ShortestPath()
    theirs.generate()
    theirs.start, theirs.end = (1, 1), (99, 99)
    # Copy the peer's walls into a maze of ours, so that both solve the same maze.
    maze = generate(MazeSettings(50, 50))
    maze.passages, maze.start, maze.goal = bytearray(2500), 0, 2499
    for cell in range(2500):
        for near in maze.grid.neighbours(cell):
            if not theirs.grid[cell // 50 + near // 50 + 1][cell % 50 + near % 50 + 1]:
                maze.carve(cell, near)
    ours = median(ms(partial(solve, maze)) for _ in range(5))
    yield speed_up("shortest route, 50x50", ours, ms(theirs.solve), 30)


def mines() -> Iterator[Line]:
    if POSITIONS.exists():
        ours, theirs = [], []
        for line in POSITIONS.read_text().splitlines():
            position = read(json.loads(line)["position"].encode())
            assert isinstance(position, Position)
            cells = [position.numbers.get(cell, _PEER_COVERED) for cell in range(480)]
            board = [cells[first : first + 30] for first in range(0, 480, 30)]
            ours.append(ms(partial(mine_probabilities, position)))
            theirs.append(ms(partial(ms_toollib.cal_probability_onboard, board, 99)))
        yield share("odds, median position", median(ours), median(theirs), "ms", 5)
        yield share("odds, slowest position", max(ours), max(theirs), "ms", 1)
    ours = [ms(partial(deal, MinesSettings(30, 16, 99, seed, True), 93)) for seed in range(200)]
    theirs = [ms(partial(ms_toollib.laymine_solvable, 16, 30, 99, 3, 3)) for _ in range(200)]
    yield share("Expert no-guess field, median", median(ours), median(theirs), "ms", 5)


def scaling() -> Iterator[Line]:
    """Measure how time and memory grow from 3,600 cells to 36,100.

    The goal is walled in, so that a solver has to search the whole maze.
    """
    tasks: dict[str, list[Callable[[], object]]] = {}
    for side in (60, 190):
        for name in GENERATORS.keys() - NOT_LINEAR:
            tasks.setdefault(name, []).append(partial(generate, MazeSettings(side, side, 1, name)))
        maze = generate(MazeSettings(side, side, 1, "prim", ends="farthest"))
        maze.build(maze.goal, maze.exits(maze.goal)[0])
        for name in SOLVERS.keys() - {"bidirectional"}:
            tasks.setdefault(f"solver {name}", []).append(partial(solve, maze, name))
        whole = generate(MazeSettings(side, side, 1, "prim", ends="farthest"))
        tasks.setdefault("solver bidirectional", []).append(partial(solve, whole, "bidirectional"))
    for what, growth in (("time", _time_growth), ("memory", _memory_growth)):
        ratio, name = max((growth(*pair), name) for name, pair in tasks.items())
        yield within(f"{what} for ten times the cells, worst ({name})", ratio, "times", 13)


def _time_growth(small: Callable[[], object], large: Callable[[], object]) -> float:
    """Give the ratio of the times. The runs alternate, so that a busy machine slows both alike."""
    return median(ms(large) / (sum(ms(small) for _ in range(10)) / 10) for _ in range(9))


def _memory_growth(small: Callable[[], object], large: Callable[[], object]) -> float:
    return _peak_memory(large) / _peak_memory(small)


def _peak_memory(task: Callable[[], object]) -> float:
    tracemalloc.start()
    task()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
