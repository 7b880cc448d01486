"""The runs that can be watched: a generator, a solver, or a race between solvers.

A run holds a timeline, and puts its steps and its outcome into words.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.generators import GENERATORS
from burrow.maze.making.building import dig
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS, check_solver, solving_in
from burrow.maze.space import Space
from burrow.maze.state import State
from burrow.maze.steps import CARVE, LEAVE, QUEUE, THINKING, VISIT, Solution, Step, Steps
from burrow.maze.verdicts import verdict_text
from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.probe import Probe
from burrow.maze.watching.scenes import DiggingScene, SearchScene, StateScene, search_scene
from burrow.maze.watching.timeline import Lane, Timeline
from burrow.maze.watching.values import brief
from burrow.messages import listed, text

Solve = Callable[[Space], Steps[Solution]]

# For these actions, the catalogue has a sentence `why.SOLVER.ACTION` that explains the solver's
# choice.
_REASONS = {
    "breadth-first": (VISIT, QUEUE),
    "backtracking": (VISIT, LEAVE),
    "dijkstra": (VISIT, QUEUE),
    "a-star": (VISIT, QUEUE),
    "greedy": (VISIT, QUEUE),
    "dead-end-fill": (LEAVE,),
    "right-hand": (VISIT,),
    "left-hand": (VISIT,),
}


class Outcome(NamedTuple):
    words: str
    is_good: bool


class Run(ABC):
    """All the steps of one or more algorithms, as they are watched."""

    inspector: Inspector | None = None
    ranks_by = ""  # See `Solver.ranks_by`.
    fault = ""  # What a learner's program did wrong. It is shown in place of the outcome.
    fault_cell: int | None = None  # The cell at which the fault happened.
    fault_state: State | None = None  # And the state, in a maze with rules.

    def __init__(self, lanes: list[Lane], about: str) -> None:
        self.timeline, self.about = Timeline(lanes), about
        self.link: dict[str, str] = {}  # The query that reopens this run, if a link can do so.
        self.lane = lanes[0]

    @property
    def scenes(self) -> list[Scene]:
        if self.fault and self.lane.is_over:
            self.lane.scene.head = self.fault_cell
            if self.fault_state:
                return [self.lane.scene.in_state(self.fault_state)]
        return [_as_it_stands(self.lane.scene)]

    @property
    def named_cells(self) -> list[int]:
        """The cells that the sentence about the current step speaks of."""
        if self.fault and self.lane.is_over:
            return [] if self.fault_cell is None else [self.fault_cell]
        scene, step = self.lane.scene, None if self.lane.is_over else self.lane.step
        numbers = dict.fromkeys(step[1:] if step else ())
        return list(map(scene.space.cell, numbers) if isinstance(scene, StateScene) else numbers)

    @property
    def legend(self) -> list[str]:
        """The names of the entries in the legend.

        A small maze lists only what its steps use. A large maze has not been run ahead to find that
        out, so it lists every entry.
        """
        seen = {action for lane in self.timeline.lanes for action in lane.actions}
        marks = self._legend_entries().items()
        return [name for name, by in marks if not by or seen & by or not self.timeline.is_small]

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.fault, is_good=False) if self.fault else self._outcome()

    @property
    def sentence(self) -> str:
        """The explanation of the current step, or of the algorithm before its first step."""
        return self._explain(self.lane.step) if self.lane.step else self.about

    @abstractmethod
    def _legend_entries(self) -> dict[str, set[str]]:
        """Map each legend entry to the actions that call for it. An empty set means always."""

    @abstractmethod
    def _explain(self, step: Step) -> str: ...

    @abstractmethod
    def _outcome(self) -> Outcome: ...


class GeneratorRun(Run):
    """A run of a generator."""

    def __init__(
        self, blank: Maze, builds_walls: bool, start: Callable[[], Steps[Maze]], about: str
    ) -> None:
        super().__init__([Lane(DiggingScene(blank, builds_walls), start)], about)
        self.inspector = Inspector(Probe(start, blank.grid.size).look)

    def _legend_entries(self) -> dict[str, set[str]]:
        return {"head": set(), "rock": {CARVE}, "frontier": {QUEUE, VISIT}, "dug": {CARVE}}

    def _explain(self, step: Step) -> str:
        action, origin, cell = step
        return text(f"digging.{action}", origin=origin, cell=cell)

    def _outcome(self) -> Outcome:
        return Outcome(text("digging.done", count=self.lane.steps_taken), is_good=True)


class SolverRun(Run):
    """A run of one solver."""

    def __init__(self, space: Space, name: str, solve: Solve) -> None:
        known, start = SOLVERS.get(name), partial(solve, space)
        scene = search_scene(
            space, has_tree=True, pays_for_mud=known is None or known.finds_cheapest
        )
        super().__init__([Lane(scene, start)], text(f"solver.{name}.about"))
        self._name, self.ranks_by = name, known.ranks_by if known else ""
        if known:
            probe = Probe(partial(known.steps, space.maze), space.maze.grid.size)
            self.inspector = Inspector(probe.look)

    def _legend_entries(self) -> dict[str, set[str]]:
        arrows: dict[str, set[str]] = {"parent": set()} if self.lane.scene.parents else {}
        return _search_legend(self.lane.scene.maze) | arrows

    def _explain(self, step: Step) -> str:
        action, origin, cell = step
        scene = self.lane.scene
        if isinstance(scene, StateScene) and scene.space.state(cell):
            return self._explain_state(scene, step)
        if (action, origin) == (VISIT, cell):
            return text("search.begin" if self.lane.position == 1 else "search.expand", cell=cell)
        if not (scene.costs and action in _REASONS.get(self._name, ())):
            return text(f"search.{action}", origin=origin, cell=cell)
        g, h = scene.costs[cell], scene.maze.fewest_moves_left(cell)
        values = {"origin": origin, "cell": cell, "g": g, "h": brief(h), "f": brief(g + h)}
        return text(f"why.{self._name}.{action}", **values)

    def _explain_state(self, scene: StateScene, step: Step) -> str:
        action, origin, number = step
        state = scene.space.state(number)
        assert state
        words = text(f"state_step.{action}", state=state.in_words())
        if action != VISIT or origin == number or self._name not in SOLVERS:
            return words
        g, h = scene.moves_to(origin, number), scene.space.problem.fewest_moves_left(state)
        return f"{words} {text(f'state_why.{self._name}', g=g, h=brief(h), f=brief(g + h))}"

    def _outcome(self) -> Outcome:
        return _verdict(self._name, self.lane)


class Race(Run):
    """A run of several solvers on the same maze, side by side."""

    def __init__(self, space: Space, entrants: Mapping[str, Solve]) -> None:
        self._lanes = {
            name: Lane(search_scene(space), partial(solve, space), is_racing=True)
            for name, solve in entrants.items()
        }
        super().__init__(list(self._lanes.values()), text("race.about"))

    @property
    def scenes(self) -> list[Scene]:
        for name, lane in self._lanes.items():
            lane.scene.caption = self._caption(name, lane)
        return [_as_it_stands(lane.scene) for lane in self._lanes.values()]

    def _legend_entries(self) -> dict[str, set[str]]:
        return _search_legend(self.lane.scene.maze)

    def _explain(self, step: Step) -> str:
        return self.about

    def _outcome(self) -> Outcome:
        if not (places := self._places()):
            solved = [name for name, lane in self._lanes.items() if lane.answer.route]
            name = (solved or list(self._lanes))[0]
            return _verdict(name, self._lanes[name])
        winners = [name for name, place in places.items() if place == 1]
        names = listed(text(f"solver.{name}") for name in winners)
        steps = self._lanes[winners[0]].steps_taken
        words = text("race.won", names=names, count=steps)
        return Outcome(f"{words} {self._cheapest_text()}".strip(), is_good=True)

    def _cheapest_text(self) -> str:
        """Name the solvers with the cheapest route. Through mud, that may not be the winner's."""
        maze = self.lane.scene.maze
        routes = {name: lane.answer.route for name, lane in self._lanes.items()}
        costs = {name: maze.cost_of(route) for name, route in routes.items() if route}
        if not maze.terrain or len(set(costs.values())) == 1:
            return ""
        least = min(costs.values())
        names = listed(text(f"solver.{name}") for name, cost in costs.items() if cost == least)
        return text("race.cheapest", names=names, cost=least)

    def _places(self) -> dict[str, int]:
        """Rank the solvers that have found a route, by the number of steps that they took.

        A solver with fewer steps than its route has moves hid some of its work, and gets no place.
        """
        finished = {
            name: lane.steps_taken
            for name, lane in self._lanes.items()
            if lane.is_over and lane.answer.route
            if lane.steps_taken >= max(len(lane.answer.route) - 1, 1)
        }
        return {
            name: 1 + sum(other < own for other in finished.values())
            for name, own in finished.items()
        }

    def _caption(self, name: str, lane: Lane) -> str:
        title, parts = text(f"solver.{name}"), [text("race.steps", count=lane.steps_taken)]
        if lane.is_over:
            (route, verdict), maze = lane.answer, lane.scene.maze
            failure = f"race.{verdict}" if verdict in ("island", "gave_up") else "figures.no_route"
            parts.append(text("race.route", count=len(route) - 1) if route else text(failure))
            if route and maze.terrain:
                parts.append(text("race.cost", count=maze.cost_of(route)))
            if place := self._places().get(name):
                title = text(f"race.place_{place}", name=title)
            elif route:
                parts.append(text("race.unplaced"))
        unbroken = (part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
        return f"{title}\n{' · '.join(unbroken)}"


def built_in(maze: Maze, names: list[str]) -> dict[str, Solve]:
    """Raises InputError if one of these solvers cannot keep the maze's rules."""
    for name in names:
        check_solver(maze, name)
    return {name: partial(solving_in, solver=name) for name in names}


def of_solvers(maze: Maze, names: list[str]) -> Run:
    """Make the run of one built-in solver, or a race if several are named."""
    space, entrants = Space(maze), built_in(maze, names)
    run = Race(space, entrants) if names[1:] else SolverRun(space, names[0], entrants[names[0]])
    run.link = {"solver": ",".join(names)}
    return run


def of_generator(blank: Maze, settings: MazeSettings) -> Run:
    """Make the run of a built-in generator. `blank` is the maze from `lay_out`."""

    def digging() -> Steps[Maze]:
        maze = blank.copy()
        steps = dig(maze, settings)
        # Weaving replaces the grid, which the scene cannot follow. Its steps are hidden.
        for step in steps:
            yield step if maze.grid is blank.grid else THINKING
        return maze

    name = settings.algorithm
    run = GeneratorRun(
        blank, GENERATORS[name].builds_walls, digging, text(f"generator.{name}.about")
    )
    run.link = {"watch": "1"}
    return run


def _as_it_stands(scene: Scene) -> Scene:
    return scene.in_state(scene.state) if isinstance(scene, StateScene) else scene


def _search_legend(maze: Maze) -> dict[str, set[str]]:
    marks = {"head": set(), "frontier": {QUEUE}, "visited": {VISIT}, "discarded": {LEAVE}}
    return marks | {name: set() for name in (("route", "mud") if maze.terrain else ("route",))}


def _verdict(name: str, lane: Lane) -> Outcome:
    assert isinstance(lane.scene, SearchScene)
    words = verdict_text(name, lane.scene.maze, lane.answer, lane.scene.visited)
    return Outcome(words, is_good=bool(lane.answer.route))
