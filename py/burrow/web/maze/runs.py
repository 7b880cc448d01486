"""Things to watch: a maze being made, one solver or a race, and the heat map."""

from collections.abc import Callable
from functools import partial

from burrow.maze import solvers
from burrow.maze.distances import distances_from
from burrow.maze.drawing.playback import Playback, Runner
from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import Maze
from burrow.maze.steps import Solution, Steps, as_work
from burrow.maze.verdicts import route_text, verdict_text
from burrow.messages import InputError, listed, text
from burrow.query import Query
from burrow.web.control.commands import Command, Message
from burrow.web.maze.commands import Display, Watch
from burrow.work import Work

Entrants = dict[str, Callable[[Maze], Steps[Solution]]]

FEWEST_RACERS, MOST_RACERS = 2, 4


def digging(
    maze: Maze,
    steps: Steps[None],
    builds_walls: bool,
    status: Message,
    ending: Callable[[], Command],
) -> Watch:
    scene = Scene(maze)
    scene.shows_ends = False
    if not builds_walls:
        scene.fill_with_rock()
    return Watch([scene], Playback([Runner(steps, scene.show_digging)]), status, ending)


def racers(values: Query) -> list[str]:
    """The solvers that are ticked in a form."""
    if not FEWEST_RACERS <= len(values) <= MOST_RACERS:
        raise InputError("error.racers", low=FEWEST_RACERS, high=MOST_RACERS, count=len(values))
    return list(values)


def built_in(names: list[str]) -> Entrants:
    return {name: partial(solvers.solving, solver=name) for name in names}


def solving(maze: Maze, entrants: Entrants) -> Watch:
    scenes = {name: Scene(maze) for name in entrants}
    runners = {name: Runner(entrants[name](maze), scenes[name].show_solving) for name in entrants}

    def refresh() -> None:
        for name, runner in runners.items():
            scene = scenes[name]
            if runner.done and not scene.route:
                scene.show_route(runner.answer.route or ())
            if len(runners) > 1:
                scene.caption = _caption(name, runner.answer, scene.visited)

    def ending() -> Command:
        return Display(list(scenes.values()), _result(runners, scenes))

    refresh()
    about = text("race.about" if len(entrants) > 1 else f"solver.{next(iter(entrants))}.about")
    playback = Playback(list(runners.values()))
    return Watch(list(scenes.values()), playback, Message(about), ending, refresh)


def heat_map(maze: Maze) -> Work[Command]:
    scene = Scene(maze)
    distance = yield from as_work(distances_from(maze, maze.start), maze.floor_cells)
    yield from scene.show_heat(distance)
    return Display([scene], Message(text("maze.heat", count=max(distance))))


def _result(runners: dict[str, Runner], scenes: dict[str, Scene]) -> Message:
    finishers = {name: runner.beats for name, runner in runners.items() if runner.answer.route}
    if len(runners) == 1 or not finishers:
        name = next(iter(runners))
        words = verdict_text(name, runners[name].answer, scenes[name].visited)
        return Message(words, "good" if finishers else "bad")
    fewest = min(finishers.values())
    winners = [text(f"solver.{name}") for name in finishers if finishers[name] == fewest]
    return Message(text("race.won", names=listed(winners), count=fewest), "good")


def _caption(solver: str, solution: Solution | None, visited: int) -> str:
    parts = [text("figures.visited", count=visited)]
    if solution and solution.verdict == "island":
        parts.append(text("race.island"))
    elif solution:
        parts.append(route_text(len(solution.route) - 1 if solution.route else None))
    return f"{text(f'solver.{solver}')}\n{' · '.join(parts)}"
